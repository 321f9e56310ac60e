import { pausedDay, played, SHELTER } from '../support/games';
import {
  address,
  body,
  downloadedBy,
  expect,
  exportGame,
  field,
  goto,
  openPlaythrough,
  press,
  storeValues,
  tap,
  test,
  top,
  wordsIn,
} from '../support/screens';

async function inRightToLeft() {
  const at = address();
  await storeValues([{ key: 'device/preference/language', value: 'ar-XB' }]);
  await goto(at);
}

test('a branch stores no English, and its name follows the language, even after a rename that changed nothing', async () => {
  await openPlaythrough(SHELTER.id, pausedDay());
  await tap(/^History/, /^Replay from the start/, 'Play on from here', 'Make the new game');
  await tap('Menu', 'Rename the game');
  expect(field('Name of the game').value).toBe('Gimme Shelter (from Before the door shuts)');
  await tap('Save the name');
  expect(await exportGame()).not.toMatch(/\(from|door shuts/);
  await goto();
  expect(wordsIn()).toContain('Gimme Shelter (from Before the door shuts)');
  await inRightToLeft();
  expect(wordsIn()).toMatch(/Gimme Shelter\P{L}+\(\p{Script=Hebrew}/u);
});

test('the chronicle’s web page says its language and direction', async () => {
  await openPlaythrough(SHELTER.id, played(SHELTER));
  await inRightToLeft();
  await press(body().querySelector('.finished-strip button'));
  const { text } = await downloadedBy(() => press(top().getAllByRole('button').at(-1)));
  expect(text).toContain('<html lang="ar-XB" dir="rtl">');
  expect(text).not.toMatch(/The cast|The story|A game of/);
});
