// Has the bots play the games behind each setup's line, and writes the figures and a sample for the test of staleness.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const GAMES = 200;

const outDir = mkdtempSync(join(tmpdir(), 'go-bag-'));
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir,
    emptyOutDir: false,
    rolldownOptions: {
      input: ['src/cli/lab-kits.ts', 'src/lab/setup-figures.ts'],
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
    },
  },
});
const built = (name) => import(pathToFileURL(join(outDir, `${name}.mjs`)).href);
const [{ LAB_KITS }, { setupFigures, sampledOutcomes }] = await Promise.all(['lab-kits', 'setup-figures'].map(built));
rmSync(outDir, { recursive: true });

const named = process.argv.slice(2);
for (const kit of LAB_KITS.filter(({ id }) => !named.length || named.includes(id))) {
  const files = {
    [`src/games/${kit.id}/content/lab-figures.json`]: setupFigures(kit, GAMES),
    [`tests/fixtures/${kit.id}-lab-sample.json`]: sampledOutcomes(kit),
  };
  for (const [file, content] of Object.entries(files)) writeFileSync(file, JSON.stringify(content, null, 2));
  execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', ...Object.keys(files)]);
  console.log(`Wrote ${Object.keys(files).join(' and ')}`);
}
