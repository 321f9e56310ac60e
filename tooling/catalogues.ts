import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import config from '../lingui.config.js';
import { keyOf } from '../src/engine/message-key.ts';

const idsIn = (folder: string): string[] =>
  Object.keys(config.format.parse(readFileSync(join(folder, 'en.po'), 'utf8')));

/** The app's catalogue is always loaded, so a game's leaves out what that one has. */
function idsToShip(file: string): string[] {
  const inApp = new Set(/src.games\W/.test(file) ? idsIn('src/locales') : []);
  return idsIn(dirname(file)).filter((id) => !inApp.has(id));
}

/** A translation for each line. The line is empty where the English will do. */
function translations(ids: string[], po: string): string {
  const messages = config.format.parse(po);
  const lines = ids.map((id) => (messages[id]?.translation === id ? '' : (messages[id]?.translation ?? '')));
  const broken = lines.find((line) => line.includes('\n'));
  if (broken) throw new Error(`A translation cannot have a line break: ${broken}`);
  return lines.join('\n');
}

/**
 * Turns each PO file into one text: the English one into the keys of its messages, and every other into their
 * translations, in the same order. Lingui's own plugin puts the English into each language, which doubles its size.
 */
export const catalogues: Plugin = {
  name: 'catalogues',
  transform: {
    filter: { id: /\.po$/ },
    handler(po, file) {
      const ids = idsToShip(file);
      const text = file.endsWith('/en.po') ? ids.map(keyOf).join('') : translations(ids, po);
      return { code: `export default ${JSON.stringify(text)};`, map: null, moduleType: 'js' };
    },
  },
};
