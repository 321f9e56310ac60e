import { DONT_DIE, SHELTER } from '../support/games';
import { bunker, deckOf, END_DAY, FEED_ALL } from '../support/gimme-shelter';
import {
  button,
  expect,
  heading,
  historyText,
  installClock,
  newGame,
  openSample,
  passTime,
  paste,
  reload,
  sitDown,
  tap,
  test,
  topDialog,
  wordsIn,
} from '../support/screens';

const MINUTE = 60_000;

test('the menu says when the slot ends, then that it ended, and nothing of an earlier sitting', async () => {
  installClock();
  await openSample(SHELTER.title);
  await tap(/^Menu/, 'End of the slot', 'In 1 h', /^End at/);
  for (const [minutes, words] of [
    [0, /^Slot ends at/],
    [70, /^Slot ended at/],
    [70, 'End of the slot'],
  ]) {
    await passTime(minutes * MINUTE);
    await tap(/^Menu/);
    expect(button(words)).not.toBeNull();
    await tap('Close');
  }
});

test('setup asks for the end, suggests a day length from it, and the game then shows the time left', async () => {
  installClock(Date.UTC(2026, 5, 6, 14));
  await newGame(SHELTER.title);
  await paste('Name', 'Theo\nAda\nBo');
  await tap('When must you finish?', 'In 1.5 h', /^End at/);
  await reload();
  await tap('Next: Prepper', /^Theo/, /^Next/, /^Next/, /^Use 5-minute days/, 'Into the bunker');
  expect(wordsIn(button(/^Time left/))).toBe('1 h 30');
  await passTime(31 * MINUTE);
  expect(wordsIn(button(/^Time left/))).toBe('59 min');
});

test('a short slot offers to skip days and then play a last one', async () => {
  await sitDown(SHELTER.id, bunker({ leftOut: deckOf() }).play(END_DAY, FEED_ALL));
  await tap(/^Menu/, 'End of the slot', 'In 1 h', /^End at/);
  await passTime(31 * MINUTE);
  await tap('Land the ending');
  expect(wordsIn(topDialog())).toContain('Ending early may be fatal.');
  await tap(/^Skip days/, ...Array(5).fill('Less: Days to skip'), 'Make the ruling');
  await tap(/^Hand out/, 'Skip day 3', /^Hand out/, /^Time left/, /^One last day/, 'Make the ruling');
  await tap('Start the last day', 'End day', 'To the door');
  expect(heading('This is the end')).not.toBeNull();
  expect(wordsIn()).not.toMatch(/rations are still|Day 5/);
  await tap('Play on');
  expect(button(/^Hand out/)).not.toBeNull();
});

test('Don’t Die lands its ending by a marked ruling', async () => {
  installClock();
  await openSample(DONT_DIE.title);
  await tap(/^Menu/, 'End of the slot', /^End at/, /^Time left/, /^A way out appears/, 'Make the ruling');
  expect(await historyText()).toContain('Table ruling: there is a new Survival Option.');
});

test('shorter days are a marked ruling, and a skipped night offers no card', async () => {
  await sitDown(SHELTER.id, bunker().play(END_DAY, FEED_ALL, { type: 'draw-event' }, { type: 'skip-event' }));
  await tap(/^Menu/, 'End of the slot', 'In 1 h', /^End at/, /^Time left/, /^Shorter days/, 'Make the ruling');
  await tap(/^Time left/, /^Skip days/, 'Make the ruling', /^Hand out/);
  expect(button('Draw another')).toBeNull();
  expect(await historyText()).toContain('Table ruling: to end in time, a day now lasts');
});

test.each([
  [SHELTER.title, 'Turn Duration'],
  [DONT_DIE.title, 'Chronicle'],
])('%s can end at once when the slot is over', async (title, next) => {
  installClock();
  await openSample(title);
  await tap(/^Menu/, 'End of the slot', 'In 1 h', /^End at/);
  await passTime(61 * MINUTE);
  await tap('Land the ending', /^End by agreement/, 'Make the ruling');
  expect([topDialog(), button(next)]).toEqual([undefined, expect.anything()]);
});
