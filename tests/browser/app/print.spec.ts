import { expect, importFile, tap, test, topDialog } from '../../support/browser';
import { overflowing, PAPERS, PRINT_RUNS } from '../../support/print-sheets';

for (const { title, save, pages } of PRINT_RUNS) {
  test(`each sheet of ${title} takes its pages on A4 and on Letter, with nothing cut off`, async ({ page }) => {
    await page.goto('./');
    await importFile(page, save());
    await tap(page, /^Menu/);
    await tap(topDialog(page), /^Print/);
    for (const [sheet, count] of Object.entries(pages)) {
      await tap(topDialog(page), new RegExp(`^${sheet}`));
      expect.soft(await page.evaluate(overflowing), sheet).toEqual([]);
      for (const format of PAPERS) {
        await page.locator('.print-root').evaluate((root, paper) => (root.dataset.paper = paper), format.toLowerCase());
        const pdf = await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath(`${sheet} ${format}.pdf`) });
        expect.soft(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, `${sheet} on ${format}`).toBe(count);
        expect.soft(pdf.toString('latin1')).toMatch(format === 'A4' ? /MediaBox \[0 0 59/ : /MediaBox \[0 0 612/);
      }
    }
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('button', { name: 'Print this' })).toBeHidden();
  });
}
