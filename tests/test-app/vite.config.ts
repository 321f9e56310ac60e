import { resolve } from 'node:path';
import { mergeConfig } from 'vite';
import app from '../../vite.config.ts';

const here = (file) => resolve(import.meta.dirname, file);

/** The real app with two files swapped: it has a third game, and its screens reach the host only by JSON. */
export default (env) =>
  mergeConfig(app(env), {
    build: { outDir: 'dist-test' },
    oxc: { jsx: { importSource: 'preact' } },
    resolve: {
      alias: [
        { find: /^\.\/games$/, replacement: here('games.ts') },
        { find: /^\.\.\/\.\.\/host\/tablet-connection$/, replacement: here('json-connection.ts') },
      ],
    },
  });
