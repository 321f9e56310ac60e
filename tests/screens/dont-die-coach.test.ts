import { playedTo } from '../../src/engine/lesson';
import { LESSON } from '../../src/games/dont-die/content/lesson';
import { rules } from '../../src/games/dont-die/rules/game';
import { DONT_DIE } from '../support/games';
import { NOON } from '../support/scenario';
import { expect, openPlaythrough, openSample, reload, tap, test, withRole, wordsIn } from '../support/screens';

const coach = () => withRole('region', 'Coach');
const term = () => coach() && wordsIn(coach().querySelector('b'));

/** The lesson's game as an ordinary one, at its first step that fits. */
function openAt(fits, now = NOON) {
  const games = LESSON.steps.map((_, place) => playedTo(rules, LESSON, place, now));
  return openPlaythrough(
    DONT_DIE.id,
    games.find((game) => fits(game.view())),
  );
}
const atStart = () => true;
const result = (roll) => (view) => view.owed === 'result' && view.rolls === roll;

test.for([
  ['Boon', result(1)],
  ['Skate', result(2)],
  ['Survival Option', ({ owed }) => owed === 'option'],
])('the coach explains a first %s', async ([name, fits]) => {
  await openAt(fits);
  expect(term()).toBe(name);
});

test('the coach explains a Death and then the Tension Point, and a tip that is put away stays away', async () => {
  await openAt(result(3));
  expect(term()).toBe('Death');
  await tap('Accept');
  expect(term()).toBe('Tension Point');
  await tap('Got it');
  await reload();
  expect(coach()).toBeNull();
});

test('a Challenge is explained once, through a reload, with no tap asked for', async () => {
  await openAt(atStart);
  expect(coach()).toBeNull();
  await tap('Challenge');
  await reload();
  expect(term()).toBe('Challenge');
  await tap(/^Vera/, /^Looters/, 'Real dice', '4', 'Accept');
  await reload();
  await tap('Challenge');
  expect(coach()).toBeNull();
});

test('one tap switches the coach off, and Settings brings it back', async () => {
  await openAt(result(2));
  await tap('Coach off');
  await reload();
  expect(coach()).toBeNull();
  await tap(/^Menu/, 'Settings', /^First games/, 'Close');
  expect(term()).toBe('Skate');
});

test('the same table’s second game and the sample have no coach, unless every game is to have one', async () => {
  await openAt(atStart);
  await openAt(result(2), NOON + 60_000);
  expect(coach()).toBeNull();
  await openSample(DONT_DIE.title);
  expect(coach()).toBeNull();
  await tap(/^Menu/, 'Settings', 'Every game', 'Close');
  expect(term()).toBe('Survival Option');
});
