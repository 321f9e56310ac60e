import { expect, LANDSCAPE, PORTRAIT, tap, test } from '../../support/browser';
import { REVEAL } from '../../support/gimme-shelter';
import { NAMES } from '../../support/gimme-shelter-bot';
import { taps } from '../../support/gimme-shelter-screens';

const MOST_TAPS = 15;

async function expectNoScrolling(page, where) {
  const scrolling = () =>
    [...document.querySelectorAll('html, #app *')]
      .filter((box) => box.scrollHeight > box.clientHeight + 4 && getComputedStyle(box).overflowY === 'auto')
      .map((box) => box.className);
  for (const size of [PORTRAIT, LANDSCAPE]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(scrolling), { message: `${where} at ${size.width}` }).toEqual([]);
  }
}

for (const people of [16, 20]) {
  test(`${people} pasted names reach day 1 with full families and a briefed Prepper in ${MOST_TAPS} taps, and nothing scrolls`, async ({
    page,
  }) => {
    await page.goto('./');
    await page.evaluate('window.taps = 0; addEventListener("pointerdown", () => window.taps++, true)');
    await tap(page.getByRole('region', { name: 'Gimme Shelter' }), 'New game');
    const box = page.getByRole('textbox', { name: 'Name' });
    await box.tap();
    await box.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, NAMES.slice(0, people).join('\n'));

    const setup = [
      'Next: Prepper',
      'Theo',
      'Next: Families',
      'Deal stories and traits',
      'Next: Options',
      'Into the bunker',
    ];
    const briefing = ['To the briefing', 'Read on', 'Prepper’s briefing', ...REVEAL, 'Hand it back', 'Start day 1'];
    for (const name of [...setup, ...briefing]) {
      await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
      await expectNoScrolling(page, `before ${name}`);
      if (name === 'Hand it back') await expect(page.getByText(/^Duration: \d+ day/)).toBeVisible();
      if (name === 'Start day 1') await expect(page.getByRole('region', { name: 'Introductions' })).toBeVisible();
      await taps(page, name);
    }
    const families = page.getByRole('list', { name: 'Everyone, by family' });
    await expect(families.getByRole('button')).toHaveCount(people);
    expect(await page.evaluate('window.taps')).toBeLessThanOrEqual(MOST_TAPS);
    await expect(families.getByText('Family', { exact: true })).toHaveCount(0);
    await expect(families.locator('.gs-notes')).toHaveCount(people);
    await expectNoScrolling(page, 'day 1');

    await taps(page, 'Cast');
    await expectNoScrolling(page, 'the cast');
    await taps(page, 'Close', 'End day', 'To the rations');
    await expect(page.getByRole('group', { name: 'Who eats' })).toBeVisible();
    await expectNoScrolling(page, 'the rations');
    await taps(page, 'Everyone ate');
    await expect(families).toBeVisible();
    await expectNoScrolling(page, 'the night');
  });
}
