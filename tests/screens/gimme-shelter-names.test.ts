import { SHELTER } from '../support/games';
import { bunker, restrain } from '../support/gimme-shelter';
import { expect, sitDown, tap, test, top } from '../support/screens';

const players = ['محمد', 'שרה', 'فاطمة', 'Ann', 'Bo'];

/** `dir="auto"` and `bdi` take their direction from the first letter, even that of an isolated name. */
const turnsRightToLeft = (element) =>
  [element, ...element.querySelectorAll('*')].some(
    (part) => part.matches('bdi, [dir="auto"]') && part.textContent.startsWith('\u2068'),
  );

test('the cast lists right-to-left names in the order of the sentence', async () => {
  await sitDown(SHELTER.id, bunker({ players }).undo());
  await tap(/^Menu/, 'Cast');
  const cast = top().getByRole('list', { name: 'Families' });
  expect(cast.textContent).toMatch(/\u2068שרה\u2069.*\u2068فاطمة\u2069/);
  expect(turnsRightToLeft(cast)).toBe(false);
});

test('so does a person’s card', async () => {
  await sitDown(SHELTER.id, bunker({ players }).play(restrain('p4', 'p2', 'p3')));
  await tap(/^Ann/);
  expect(top().getAllByRole('definition').map(turnsRightToLeft)).toEqual([false, false]);
});
