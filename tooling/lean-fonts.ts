import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const between = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

// Every letter that the Latin files hold, and the marks that the app writes. The system's font draws any other.
const KEPT = `${between(0x20, 0x7e)}${between(0xc0, 0x24f)}${between(0x1e00, 0x1eff)}\u00a0¡¿£€°·‘’“”–—…−†•±«»„‚ºª`;

/** Kerning, accents, and digits of one width. */
const FEATURES = ['kern', 'ccmp', 'mark', 'tnum'];

/** Drops the fonts' hinting, which tablets ignore, and their rarer signs: together over a third of their size. */
export const leanFonts: Plugin = {
  name: 'lean-fonts',
  apply: 'build',
  // A small font would otherwise go into the first stylesheet, untrimmed.
  config: () => ({ build: { assetsInlineLimit: (file) => (file.endsWith('.woff2') ? false : undefined) } }),
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      // Signs are always set in capitals.
      const letters = file.fileName.includes('stencil') ? KEPT.toUpperCase() : KEPT;
      const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: FEATURES };
      file.source = await subsetFont(Buffer.from(file.source), letters, options);
    }
  },
};
