import { expect, openSample, tap, test, topDialog } from '../../support/browser';
import { TITLE, taps } from '../../support/dont-die-browser';

test('each print sheet takes its number of pages on A4 and on Letter', async ({ page }) => {
  await openSample(page, TITLE);
  await taps(page, /^Menu/, /^Print/);
  const sheets = { 'The game as it stands': 5, Filled: 4, Blank: 1, 'Scenario sheet': 1, 'Table mat': 4, Checklist: 1 };
  for (const [name, pages] of Object.entries(sheets)) {
    await tap(topDialog(page), new RegExp(`^${name}`));
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
    }
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: 'Print this' })).toBeHidden();
});
