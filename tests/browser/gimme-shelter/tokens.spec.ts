import { expect, LANDSCAPE, PORTRAIT, test, topDialog } from '../../support/browser';
import { deckOf } from '../../support/gimme-shelter';
import { begin } from '../../support/gimme-shelter-bot';
import { person, REVEAL, sitDown, TO_RATIONS, taps } from '../../support/gimme-shelter-screens';

/** Runs in the page: the boxes of the top layer that hold more than they show. */
function scrolling() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  return [layer, ...layer.querySelectorAll('*')]
    .filter((box) => box.scrollHeight > box.clientHeight + 4 && getComputedStyle(box).overflowY === 'auto')
    .map((box) => box.className);
}

test('twenty mutiny with real tokens, never scroll, and hand the tablet over only for the two cards', async ({
  page,
}) => {
  const sizes = [LANDSCAPE, PORTRAIT];
  const handOvers = [];
  /** Taps each button, and checks the screen that follows both ways up, which takes one turn of the tablet. */
  async function play(...names) {
    for (const name of names) {
      await taps(page, name);
      const expectNoScrolling = () =>
        expect.poll(() => page.evaluate(scrolling), { message: `after ${name}` }).toEqual([]);
      await expectNoScrolling();
      await page.setViewportSize(sizes.reverse()[0]);
      await expectNoScrolling();
      handOvers.push(...(await page.getByText(/^Hand the tablet to/).allTextContents()));
    }
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await sitDown(page, begin({ seed: 'tokens', players: 20, tokens: true, leftOut: deckOf('rats') }));

  await play('Deal the cards');
  await expect(page.getByRole('list', { name: 'Tokens to lay out' })).toHaveText(/\d+ +food.*6 +medicine.*14 +ammo/);
  await taps(page, 'To the briefing', 'Start day 1');
  await play(/^Theo/, /^Private look/, ...REVEAL);
  await expect(topDialog(page)).toContainText(/Duration: \d+ day/);
  await expect(topDialog(page).getByText(/^\s*[67]:\d\d$/)).toBeInViewport({ ratio: 1 });
  await play('Hand it back', /^Hugo/, /^Restrain/, 'Jun', 'Kit');
  await expect(person(page, 'Hugo')).toContainText('Restrained');

  await play(...TO_RATIONS, /^Dee/, 'Shoot', 'Theo', 'Ada', 'Take the store');
  await play('Protest…', /^Poison pill/, 'Draw the card', 'They are destroyed');
  await expect(page.getByText('Ada holds the store by force')).toBeVisible();
  await play(/^Theo/, '18 of 20 ate', 'Theo dies', 'Draw the event card');
  await expect(page.getByRole('list', { name: 'Tokens to move' })).toHaveText(/−2\s+food\s+Take out/);
  await play('Shoot them', /^No, it clicks/, 'Bo', 'Lose 2 food', 'Start day 2', /^Dee/, /^Medicine/);
  await expect(person(page, 'Dee')).not.toContainText('Unwell');

  await play(/^Bo/, /^Leave/, 'Open the door', 'Show the cards', ...REVEAL, 'Hand it back');
  await taps(page, /^Menu/, 'End by agreement');
  await play('End the game', 'Turn Duration', 'Turn Disaster', 'Who lived?');
  await expect(page.getByRole('list', { name: 'Fates' }).getByRole('listitem')).toHaveCount(20);
  await expect(page.getByText(/Left in the store|Pocket/)).toHaveCount(0);
  expect(handOvers).toEqual(['Theo', 'Bo'].map((name) => expect.stringContaining(name)));

  await taps(page, 'Chronicle');
  await expect(page.getByRole('img', { name: /^Who ate.*first went hungry on day 1/ })).toBeVisible();
  await expect(topDialog(page)).not.toContainText(/pocket|Food in the store/);
});
