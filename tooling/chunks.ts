import type { Rolldown } from 'vite';

const MAIN = /src.app.main\.tsx/;
/** What runs without a page: the rules, and the helpers that the compiler adds. */
const PURE = /src.(engine|games.[\w-]+.(about|rules|content))\W|@oxc-project/;

function isNeededByHome(file: string, graph: Rolldown.ChunkingContext): boolean {
  const users = new Set([file]);
  for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
  return [...users].some((user) => MAIN.test(user));
}

/**
 * The app's scripts. Left alone, the bundler makes dozens of small ones, which compress badly and spend more on
 * importing each other. Each group takes its files and all that they import, but for what an earlier group has.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'polyfills', test: /src.app.polyfills/ },
  // The lab's worker has no page and cannot import `home`, so what both need stands apart.
  { name: (file, graph) => (PURE.test(file) && isNeededByHome(file, graph) ? 'common' : null), debugName: 'common' },
  { name: 'home', test: MAIN },
  { name: 'rules', test: /src.(engine|games.[\w-]+.rules)\W/ },
  { name: 'bots', test: /src.app.lab.lab-kits/ },
  { name: 'icons', test: /node_modules.lucide-preact/ },
  { name: 'lazy-pages', test: /src.(ui|parts|app.(lazy-pages|report))\W/ },
  { name: (file) => /src.games.([\w-]+).ui/.exec(file)?.[1], debugName: 'games' },
  { name: 'screens', test: /src.(app.screens|platform.relay-socket)\W/ },
];
