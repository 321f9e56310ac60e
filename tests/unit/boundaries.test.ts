import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const FORBIDDEN = [
  ['cli', '../host/open-game'],
  ['cli', '../games/one/ui/kit'],
  ['lab', '../games/one/rules/game'],
  ['lab', '../host/open-game'],
  ['games/one/bots', '../ui/kit'],
  ['games/one/bots', '../../../lab/play'],
  ['games/one/rules', '../bots/lab-kit'],
  ['engine', '../storage/logs'],
  ['engine', 'preact'],
  ['platform', '../engine/game'],
  ['storage', '../host/open-game'],
  ['host', '../client/table'],
  ['client', '../host/open-game'],
  ['parts', '../host/open-game'],
  ['games/one/ui', '../../../host/open-game'],
  ['games/one/ui/map', '../../../../host/open-game'],
  ['ui', '../client/table'],
  ['ui', '../parts/print/page'],
  ['parts/print', '../../games/one/ui/kit'],
  ['games/one/rules', '../../../parts/print/page'],
  ['games/one/rules', '../ui/kit'],
  ['games/one/rules', '../../two/rules/game'],
  ['games/one/rules', '@preact/signals'],
  ['games/one/content', '../../../ui/button'],
  ['games/one/ui', '../../two/ui/kit'],
  ['games/one/ui', '../../../storage/logs'],
  ['games/one/ui/map', '../../../two/ui/kit'],
  ['games/one/ui/map', '../../../../app/routes'],
  ['app', '../games/one/ui/kit'],
  ['app/home', '../../games/one/rules/game'],
];
const ALLOWED = [
  ['cli', '../engine/relay'],
  ['cli', '../games/one/rules/game'],
  ['lab', '../engine/bots'],
  ['games/one/bots', '../rules/game'],
  ['host', '../storage/logs'],
  ['parts', '../client/table'],
  ['games/one/rules', '../../../engine/game'],
  ['games/one/ui', '../../../client/table'],
  ['games/one/ui/map', '../../rules/game'],
  ['app/home', '../games'],
  ['parts/print', '../../ui/button'],
  ['parts/print', '../font-size'],
  ['games/one/ui', '../../../parts/print/page'],
  ['games/one/ui/map', '../../../../parts/print/page'],
];

test('the linter refuses exactly the imports that cross a boundary', () => {
  const folder = mkdtempSync(join(tmpdir(), 'go-bag-'));
  const { vcs, $schema, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(folder, 'biome.json'), JSON.stringify(config));
  const cases = [...FORBIDDEN, ...ALLOWED];
  for (const [index, [room, source]] of cases.entries()) {
    const file = join(folder, 'src', room, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import { thing } from '${source}';\nthing();\n`);
  }
  const flags = ['lint', '--only=style/noRestrictedImports', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [resolve('node_modules/@biomejs/biome/bin/biome'), ...flags], {
    cwd: folder,
  });
  rmSync(folder, { recursive: true });
  expect(cases.filter((_, index) => String(stdout).includes(`case-${index}.ts`))).toEqual(FORBIDDEN);
});
