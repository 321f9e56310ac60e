import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, test } from '../support/browser';
import { report } from './measuring';

test('bytes', async ({ page }) => {
  // Every script that the page does not name itself is held back, so home provably paints without them.
  const html = readFileSync('dist/index.html', 'utf8');
  const needed = new Set(['index.html']);
  await page.route('**/assets/*', (route) => {
    const file = new URL(route.request().url()).pathname.slice(1);
    if (!file.endsWith('.woff2') && !html.includes(file)) return undefined;
    needed.add(file);
    return route.continue();
  });
  await page.goto('./', { waitUntil: 'commit' });
  await expect(button(page, 'New game')).toHaveCount(2);
  await page.evaluate(() => document.fonts.ready);
  // The figures' font loads just after home has painted, and home does not use it.
  const used = [...needed].filter((file) => !file.includes('big-shoulders-display'));
  const gzipped = used.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  report(
    'Gzipped bytes to the first screen',
    gzipped / 1000,
    100,
    'kB',
    `${used.length} files, ${used.filter((file) => file.endsWith('.woff2')).length} of them fonts`,
  );

  const precached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
  expect(precached).toContain('index.html');
  const sizeOf = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
  const codes = Object.keys(JSON.parse(readFileSync('src/locales/languages.json', 'utf8')));
  const filesOf = (code) => precached.filter((file) => file.startsWith(`assets/${code}-`));
  // English loads no catalogue. Its files hold the keys, which the other languages share.
  const [keys, ...languages] = codes.map((code) => sizeOf(filesOf(code)));
  const english = precached.filter((file) => !codes.some((code) => filesOf(code).includes(file)));
  report('Gzipped bytes precached, without the languages', sizeOf(english), 500, 'kB', `${english.length} files`);
  const each = languages.map((size, at) => `${codes[at + 1]} ${Math.round(size)}`).join(', ');
  const largest = Math.max(...languages) + keys / languages.length;
  report('The largest language, with its share of the keys', largest, 80, 'kB', `${each}; keys ${Math.round(keys)}`);
});
