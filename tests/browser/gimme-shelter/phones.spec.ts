import { button, expect, expectAccessible, expectFits, openPlaythrough, tap, topDialog } from '../../support/browser';
import { bunker } from '../../support/gimme-shelter';
import { openMoreScreens, test } from '../../support/more-screens';

test.use({ reuseContext: false });

test('two phones pass a secret gift and vote, while a display shows only what the room knows', async ({ room }) => {
  const { tablet } = room;
  await openPlaythrough(tablet, 'gimme-shelter', bunker().play({ type: 'pause' }));
  await tap(tablet, 'Vote');
  await expect(button(tablet, 'Record the vote')).toBeVisible();
  await expect(button(tablet, 'Ask the phones')).toHaveCount(0);
  await tap(topDialog(tablet), 'Close');
  await openMoreScreens(tablet);
  const [theo, ada, tv] = [await room.phoneOf('Theo'), await room.phoneOf('Ada'), await room.newDisplay()];
  for (const phone of [theo, ada]) await tap(phone, 'My secrets');
  await tap(topDialog(tablet), 'Close');
  await expect(tv.getByRole('timer')).toHaveText('7:00');
  const shown = () => Promise.all([tablet, tv, ada].map((page) => page.locator('#app').textContent()));
  const before = await shown();

  for (const name of ['Show without holding', 'Give 1 ammo', 'Ada']) await tap(theo, name);
  await expect(theo.getByText(/gives .?Ada.+from the store/)).toBeVisible();
  await expectFits(theo, { scrolls: true });
  await expectAccessible(theo);
  expect(await shown()).toEqual(before);
  await tap(ada, 'Show without holding');
  await expect(ada.getByText(/Theo.? slipped you/)).toBeVisible();

  for (const name of ['Vote', 'Ask the phones']) await tap(tablet, name);
  await tap(ada, 'For');
  await tap(theo, 'Against');
  await expect(tv.getByText(/voted by phone/)).toContainText('2 of');
  await expect(button(topDialog(tablet), '4')).toHaveCount(0);
  for (const page of [tablet, tv]) await expectFits(page);
  for (const name of ['2', 'Count the vote']) await tap(topDialog(tablet), name);
  await expect(tv.getByRole('main')).toContainText(/The vote.? controls the store/);
});
