import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit that this build is measured against. The default is the first release. */
export const BASELINE = process.env.BASELINE ?? '4aef18c';

/** Builds the baseline with its own dependencies, once, and gives the folder to serve. */
export function buildBaseline() {
  const run = (command, args, options) => execFileSync(command, args, { maxBuffer: 1e9, ...options });
  const commit = run('git', ['rev-parse', `${BASELINE}^{commit}`], { encoding: 'utf8' }).trim();
  const cwd = join(tmpdir(), 'go-bag-baseline', commit);
  if (!existsSync(join(cwd, 'dist/sw.js'))) {
    mkdirSync(cwd, { recursive: true });
    run('tar', ['-x'], { cwd, input: run('git', ['archive', commit]) });
    run('npm', ['ci'], { cwd });
  }
  return join(cwd, 'dist');
}
