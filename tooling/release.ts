import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** The name of the release that this checkout builds, in the form that src/engine/release.ts reads. */
export function releaseName(): string {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const hash = createHash('sha256');
  const code = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  for (const file of code.sort()) hash.update(readFileSync(`src/${file}`));
  const { stdout: time } = spawnSync(
    'git',
    ['log', '-1', '--format=%cd', '--date=format-local:%Y%m%d.%H%M', '--', 'src'],
    {
      encoding: 'utf8',
      env: { ...process.env, TZ: 'UTC' },
    },
  );
  return `${version}+${time?.trim() ?? ''}-${hash.digest('hex').slice(0, 7)}`;
}
