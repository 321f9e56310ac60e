import { readdirSync, readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { extractor } from './tooling/extract-messages.js';

const games = readdirSync('src/games').map((game) => `src/games/${game}`);
/** Home shows these before a game has loaded, so they are in the app's catalogue. */
const onHome = (game) => [`${game}/about.ts`, `${game}/ui/cover.ts`];
const shared = readdirSync('src').filter((folder) => folder !== 'games');

export default {
  sourceLocale: 'en',
  locales: Object.keys(JSON.parse(readFileSync('src/locales/languages.json', 'utf8'))),
  catalogs: [
    { path: 'src/locales/{locale}', include: [...shared.map((folder) => `src/${folder}`), ...games.flatMap(onHome)] },
    ...games.map((game) => ({ path: `${game}/locales/{locale}`, include: [game], exclude: onHome(game) })),
  ],
  extractors: [extractor],
  format: formatter({ lineNumbers: false, explicitIdAsDefault: true }),
  orderBy: 'origin',
};
