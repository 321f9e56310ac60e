import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { button, expect, tap, test } from '../../support/browser';
import { SHORT_GAMES } from '../../support/games';
import { pressAll } from '../../support/monkey';
import { becomeSafari15, tooNewForSafari15 } from '../../support/safari-15';

test('Safari 15 can read every built script, and any browser the one that turns it away', () => {
  const samples = ['/(?<=a)b/', 'RegExp(`(?<!a)b`)', '/a/v', 'RegExp("a", "gv")', 'class A { static {} }', '/(?i:a)/'];
  expect(samples.filter((sample) => tooNewForSafari15(sample).length === 0)).toEqual([]);

  const scripts = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(4);
  for (const file of scripts) expect(tooNewForSafari15(readFileSync(`dist/${file}`, 'utf8')), file).toEqual([]);

  const [, check] = readFileSync('dist/index.html', 'utf8').match(/<script>([\s\S]*?)<\/script>/);
  expect(() => parse(check, { ecmaVersion: 5 })).not.toThrow();
});

for (const { title, opening, closing } of SHORT_GAMES) {
  test(`${title} plays to its chronicle without what came after Safari 15`, async ({ page }) => {
    await page.addInitScript(becomeSafari15);
    await page.goto('./');
    const taps = JSON.stringify(['^Open sample', ...opening, ...closing, '^Chronicle']);
    await page.evaluate(`(${pressAll})(${taps}, ${JSON.stringify(title)})`);
    await expect(page.getByRole('heading', { name: 'The cast' })).toBeVisible();
  });
}

test('the lab’s workers play without the array methods that Safari 15 lacks', async ({ page }) => {
  const body = 'for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];';
  await page.route('**/older.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.route('**/lab-worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `import './older.js';\n${await response.text()}` });
  });
  await page.goto('./#/lab');
  await tap(page, '100');
  await tap(page, 'Run');
  await button(page, 'Change the settings').waitFor();
  await expect(page.getByText(/is not a function/)).toHaveCount(0);
  await expect(page.getByRole('figure').first()).toBeVisible();
});

test('an older browser is told so, and shown nothing else', async ({ page }) => {
  await page.addInitScript('delete window.HTMLDialogElement');
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'This browser is too old for Go-Bag' })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});
