import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import config from '../lingui.config.js';
import { keyOf } from '../src/engine/message-key.ts';

/**
 * Turns each PO file into a list: the English one into the keys of its messages, and every other into their
 * translations, in the same order. Lingui's own plugin puts the English into each language, which doubles its size.
 */
export const catalogues: Plugin = {
  name: 'catalogues',
  transform: {
    filter: { id: /\.po$/ },
    handler(text, file) {
      const english = join(dirname(file), 'en.po');
      const ids = Object.keys(config.format.parse(readFileSync(english, 'utf8')));
      const messages = config.format.parse(text);
      const list = file.endsWith('/en.po') ? ids.map(keyOf) : ids.map((id) => messages[id]?.translation ?? '');
      return { code: `export default ${JSON.stringify(list)};`, map: null, moduleType: 'js' };
    },
  },
};
