import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

// Latin letters and general punctuation: all that the bundled files hold.
const KEPT = Array.from({ length: 0x2300 }, (_, code) => String.fromCharCode(code)).join('');

/** Drops the fonts' hinting, which tablets ignore and which is a third of the text font. */
export const leanFonts: Plugin = {
  name: 'lean-fonts',
  apply: 'build',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      file.source = await subsetFont(Buffer.from(file.source), KEPT, { targetFormat: 'woff2', noHinting: true });
    }
  },
};
