import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { storyOf } from '../../../src/engine/story';
import { TOPICS, topicFor } from '../../../src/games/gimme-shelter/content/reference';
import { chronicle } from '../../../src/games/gimme-shelter/ui/paper/chronicle';
import { english } from '../../support/english';
import {
  ADA,
  arm,
  BO,
  bunker,
  deckOf,
  END_DAY,
  FEED_ALL,
  leave,
  START_DAY,
  starve,
  THEO,
  TURN_CARDS,
} from '../../support/gimme-shelter';
import { begin, rules, step } from '../../support/gimme-shelter-bot';

const chronicleOf = (game) => chronicle(storyOf(rules, game.timeline));

test('the chronicle tells who lived, how the food ran out, who held power and when it became safe', () => {
  const game = bunker({ players: 4, food: 6, duration: '2', leftOut: deckOf() });
  game.play(arm(ADA), END_DAY, FEED_ALL, START_DAY, leave(ADA), { type: 'seize', who: BO }, END_DAY, starve(THEO));
  const { headline, cast, figures } = chronicleOf(game.play({ type: 'end-game' }, ...TURN_CARDS));
  const [food, lifelines, power, safety] = figures.map(({ rows }) => rows.slice(1));

  expect(headline).toBe('It was real, and 3 of 4 lived');
  expect(cast[1]).toEqual({
    name: 'Ada',
    role: 'With Bo and Cyrus',
    fate: 'Left on day 2: 1 day too soon. Carried 1 ammo.',
    survived: false,
  });
  expect(food).toEqual([
    [1, 6, 4, 0],
    [2, 2, 3, 1],
  ]);
  expect(lifelines[0]).toEqual(['Theo', 'well from day 1, Unwell from day 2', 'Lived']);
  expect(power).toEqual([
    [1, 'Theo'],
    [2, 'Bo'],
  ]);
  expect(safety).toEqual([
    [0, 'Deadly', 'Nobody'],
    [1, 'Deadly', 'Ada'],
    [2, 'Safe', 'Theo, Bo and Cyrus'],
  ]);
});

test('any game has a rules topic at every step, and a chronicle without gaps at its end', () => {
  const topics = TOPICS.map(({ id }) => id);
  for (let players = 2; players <= 20; players += 3) {
    const game = begin({ seed: `story ${players}`, players, realCards: players % 2 === 0 });
    const random = chanceFrom(game.seed)('bot');
    while (step(game, random)) expect(topics).toContain(topicFor(game.view()));
    const { figures, ...words } = chronicleOf(game);
    const told = JSON.stringify([words, figures.map(({ description, rows }) => [description, rows])]);
    expect(told).not.toMatch(/undefined|NaN|null|Someone/);
  }
});

test('a renamed controller is one person, and a ruled exit is drawn on its day', () => {
  const game = bunker({ leftOut: deckOf() }).play(
    { type: 'rename', who: THEO, name: 'Ted' },
    END_DAY,
    FEED_ALL,
    START_DAY,
  );
  game.play({ type: 'rule-place', who: ADA, inside: false, when: { day: 1, night: false } });
  const [, lifelines, power] = chronicleOf(game.play({ type: 'end-game' }, ...TURN_CARDS)).figures;
  expect(power.description).toBe('The store never changed hands. In control: Ted.');
  expect(lifelines.rows[2]).toEqual(['Ada', 'well from day 1, outside from day 1', 'Died']);
});

test('the story keeps the noises and the days that were shortened to end in time, and leaves out the pauses', () => {
  const game = bunker({ leftOut: deckOf() }).play(leave(ADA), { type: 'shut-door', seen: true });
  game.play({ type: 'queue-noise', who: ADA, day: 2, noise: 'howl' }, END_DAY, FEED_ALL, START_DAY);
  game.now = rules.due(game.state).at;
  game.play({ type: 'sound-noise' }, { type: 'pause' }, { type: 'set-day-length', minutes: 6 });
  game.play({ type: 'set-day-length', minutes: 5, ruled: true }, { type: 'end-game' }, ...TURN_CARDS);
  const story = storyOf(rules, game.timeline);
  const { omits } = chronicle(story);
  const told = story.beats.flatMap(({ asides }) => asides).filter(({ events }) => !events.every(omits));
  expect(told.flatMap(({ lines }) => lines.map((line) => english(line)))).toEqual([
    'A noise outside, left by Ada: Something howls, twice.',
    'Table ruling: to end in time, a day now lasts 5 minutes.',
  ]);
});
