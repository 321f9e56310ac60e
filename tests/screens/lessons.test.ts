import { DONT_DIE, SHELTER } from '../support/games';
import {
  address,
  body,
  button,
  evaluate,
  expect,
  goto,
  heading,
  installClock,
  passTime,
  press,
  reload,
  tap,
  tapIn,
  test,
  top,
  topLayer,
  withRole,
  wordsIn,
} from '../support/screens';

const strip = () => wordsIn(top().getByRole('region', { name: 'Lesson' }));
const stepShown = () => Number(strip().match(/Step (\d+) of/)?.[1]);
const marked = () => topLayer().querySelector('[data-lesson-mark]');

async function learn({ title }) {
  await goto();
  await tapIn(withRole('region', title), 'Learn to play');
}

/** Taps whatever has the mark, until nothing has or this step is reached. Gives the steps that were shown. */
async function followMarks(until = Number.POSITIVE_INFINITY) {
  const shown = [];
  while (marked() && stepShown() !== until && shown.length < 60) {
    shown.push(stepShown());
    await press(marked());
  }
  return [...new Set([...shown, stepShown()])];
}

const storedRows = () =>
  evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('go-bag'));
    const stores = [...database.objectStoreNames];
    const rows = await Promise.all(stores.map((name) => done(database.transaction(name).objectStore(name).getAll())));
    database.close();
    return rows.flat();
  });

test.for([DONT_DIE, SHELTER])('the marks lead through every step of $title, and nothing is stored', async (game) => {
  await learn(game);
  const steps = Number(strip().match(/Step 1 of (\d+)/)[1]);
  expect(await followMarks(), wordsIn()).toEqual(Array.from({ length: steps }, (_, place) => place + 1));
  expect(await storedRows()).toEqual([]);
  expect(button('Play again')).toBeNull();
  await tap('New game');
  expect(address()).toBe(`#/new/${game.id}`);
});

test.for([DONT_DIE, SHELTER])('“Do it for me” takes $title to its end, a step at a time', async (game) => {
  await learn(game);
  for (let step = 1; button('Do it for me'); step++) {
    expect(stepShown()).toBe(step);
    await tap('Do it for me');
  }
  expect(button('New game')).not.toBeNull();
});

test('“Do it for me” keeps the narrator whom the screen names', async () => {
  await learn(DONT_DIE);
  while (button('Do it for me')) {
    const named = wordsIn().match(/(Ada|Bo|Cy) tells it(?= ?Theme)/)?.[0];
    await tap('Do it for me');
    if (named) expect(wordsIn()).toContain(`${named}.`);
  }
  expect.assertions(6);
});

test('Undo goes back a step, and a reload begins again', async () => {
  await learn(SHELTER);
  await tap('Do it for me', 'Do it for me', /^Undo/);
  expect(stepShown()).toBe(2);
  await reload();
  expect(stepShown()).toBe(1);
});

test('a day that runs out moves the lesson on', async () => {
  installClock();
  await learn(SHELTER);
  await passTime(7 * 60_000);
  expect(stepShown()).toBe(2);
});

test('another roll leaves the script, and there is a way back', async () => {
  await learn(DONT_DIE);
  await tap('Challenge', /^Otis/, /^Looters/, 'Real dice', '1');
  expect(heading('Death')).not.toBeNull();
  expect(marked()).toBeNull();
  await tap('Back to the lesson');
  expect(await followMarks(3)).toEqual([1, 2, 3]);
});

test('a step that earlier choices have spoiled can still be done for the learner', async () => {
  await learn(SHELTER);
  await tap('End day', 'To the rations', /^Ada/, 'Hand out 4 rations');
  await followMarks(6);
  await tap('Do it for me');
  expect(stepShown()).toBe(7);
});

test('a dialog shows the strip and the way out, and nothing leads to a copy', async () => {
  await learn(DONT_DIE);
  await tap(/^Menu/);
  expect(strip()).toContain('Tap “Close”.');
  expect(wordsIn(topLayer())).toContain('is not saved');
  expect(button('Export')).toBeNull();
  await tap('Close', /^History/, 'Replay from the start');
  expect(button('Play on from here')).toBeNull();
  await tap('Back to now', 'Stop');
  expect(top().queryByRole('region', { name: 'Lesson' })).toBeNull();
  expect(body().querySelector('[data-lesson-mark]')).toBeNull();
});
