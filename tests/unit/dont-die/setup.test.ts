import { describe, expect, test } from 'vitest';
import { historyOf } from '../../../src/engine/history';
import {
  ARCHETYPES,
  DANGERS,
  GOALS,
  KNACKS,
  PLACES,
  QUALITIES,
  TOOLS,
} from '../../../src/games/dont-die/content/ideas';
import { SCENARIOS } from '../../../src/games/dont-die/content/scenarios';
import {
  DALE,
  gameOf,
  HANDS,
  meters,
  OTIS,
  roll,
  settle,
  terms,
  VERA,
  WATER,
  WITH_OPTION,
} from '../../support/dont-die';
import { begin, PLAYERS, rules, setup } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { scenario, scenariosOf } from '../../support/scenario';

const given = scenariosOf(rules);

test('a game starts at Tension 1 and 12 minutes, with a Hero d6, a Core Danger and a character for each player', () => {
  const { state } = begin({ players: 3 });
  expect(state).toMatchObject({ tension: 1, clock: 12, heroPool: [6, 6, 6], central: WATER });
  expect(state.dangers.map(({ name, core }) => [english(name), core])).toEqual([
    ['Black water', true],
    ['Live wires', true],
    ['Looters', true],
  ]);
  expect(english(state.characters[0].assets)).toMatchObject([
    { kind: 'knack', name: 'Steady hands', sides: 10, charges: 0 },
    { kind: 'goal', name: 'Find my son', sides: 8, charges: 0 },
  ]);
});

function spoilt(spoil, choices) {
  const command = structuredClone(setup(choices));
  spoil(command, command.seats[1]);
  return command;
}

test.each([
  ['one player', 'too-few', setup({ players: 1 })],
  ['nine players', 'too-many', setup({ players: [...PLAYERS, 'Ivy'] })],
  ['the same player twice', 'repeated-name', setup({ players: ['Zoë', 'ZOË'] })],
  ['a blank Danger', 'empty-name', spoilt((_, seat) => Object.assign(seat, { danger: ' ' }))],
  ['the same Danger twice', 'repeated-name', spoilt((_, seat) => Object.assign(seat, { danger: 'blackwater' }))],
  ['no central disaster', 'no-central', spoilt((command) => Object.assign(command, { central: 4 }))],
  ['no goal', 'no-goal', spoilt(({ scenario }) => Object.assign(scenario, { goal: '' }))],
  ['an endless goal', 'too-long', spoilt(({ scenario }) => Object.assign(scenario, { goal: 'x'.repeat(161) }))],
  ['a shared d10', 'd10-clash', spoilt((_, { concept }) => Object.assign(concept, { best: ' STÉADY  hands' }))],
  [
    'no Fear in Hardcore',
    'empty-name',
    spoilt((_, { concept }) => Object.assign(concept, { fear: '' }), { mode: 'hardcore' }),
  ],
])('a setup with %s is refused', (_, code, command) => {
  given().when(command).thenRefused(code);
});

test('there are twelve ready scenarios in different genres, and each seats eight', () => {
  expect(new Set(SCENARIOS.map(({ scenario }) => english(scenario.genre))).size).toBe(12);
  for (const { scenario, dangers, cast } of SCENARIOS) {
    const concepts = cast.map((ready) => ({ ...ready, name: english(ready.name) }));
    const seats = PLAYERS.map((player, seat) => ({ player, danger: dangers[seat], concept: concepts[seat] }));
    expect(given({ ...setup({ mode: 'hardcore' }), scenario, seats }).game.state.characters).toHaveLength(8);
  }
});

test('a ready d10 clashes with an idea of the same words, though their ids differ', () => {
  const start = setup({ players: 8 });
  start.seats[0].concept.best = QUALITIES.find((idea) => english(idea) === 'Tireless');
  expect(start.seats[0].concept.best).not.toBe(start.seats[7].concept.best);
  given().when(start).thenRefused('d10-clash');
});

test.each(Object.entries({ PLACES, DANGERS, ARCHETYPES, QUALITIES, KNACKS, TOOLS, GOALS }))(
  '%s has 20 ideas or more',
  (_, ideas) => {
    expect(new Set(ideas).size).toBeGreaterThanOrEqual(20);
  },
);

describe('intro scenes', () => {
  const intro = { kind: 'intro', dangers: [WATER], fresh: ['Rats'], own: [HANDS] };
  const withIntros = (...commands) => scenario(gameOf(commands, { intros: true }));

  test('take one Core Danger and one new one', () => {
    withIntros()
      .when(roll([4, 4], { ...intro, fresh: [] }))
      .thenRefused('needs-new');
    withIntros()
      .when(roll([4, 4], { ...intro, fresh: ['Rats', 'Bats'] }))
      .thenRefused('too-many-dangers');
    withIntros(meters({ tension: 2 }))
      .when(roll([4, 4], intro))
      .thenRefused('too-few-core');
  });

  test('count in full, once for each character', () => {
    const { game } = withIntros(roll([1, 1], intro), settle(), {
      type: 'refuse',
      terms: terms({ ...intro, who: OTIS, fresh: ['Bats'] }),
      devolve: ['c2.1'],
    });
    expect(game.view()).toMatchObject({ owed: 'intro', clock: 9, intros: ['c3', DALE] });
    expect(game.state.characters[0].fate.cause).toBe('dangers');
    scenario(game)
      .when(roll([4], { ...intro, who: OTIS, own: [] }))
      .thenRefused('introduced');
  });

  test('can be skipped', () => {
    expect(withIntros({ type: 'skip-intros' }).game.view().owed).toBe('play');
  });
});

describe('scenes', () => {
  const frame = (framing) => ({ type: 'frame-scene', framing });

  test('are framed by one player and added to by others', () => {
    const game = gameOf([frame({ framer: 'p2', where: 'the roof' }), frame({ where: 'the roof', why: 'A light' })]);
    expect(english(rules.chapter(game.state))).toBe('Scene 1: the roof');
    expect(game.state.scene.why).toBe('A light');
  });

  test('end in their own chapter', () => {
    const { timeline } = gameOf([frame({ where: 'the roof' }), { type: 'end-scene' }, meters({ clock: 5 })]);
    const [ended, next] = english(historyOf(rules, timeline.steps, 'room')).slice(-2);
    expect(ended).toMatchObject({ chapter: 'Scene 1: the roof', lines: ['The scene ends.'] });
    expect(next.chapter).toBe('After scene 1');
  });

  test('leave a Survival Option in the chapter of the Tension Point that revealed it', () => {
    const { timeline } = gameOf([WITH_OPTION, meters({ clock: 5 })]);
    const chapters = english(historyOf(rules, timeline.steps, 'room')).map(({ chapter }) => chapter);
    expect(chapters.slice(-2)).toEqual(['Tension Point: Tension 2', 'The story goes on']);
  });

  test('open by themselves with a Challenge, and free locked Dangers when they end', () => {
    const game = gameOf([
      roll([4, 4], { who: VERA, dangers: [WATER], own: [HANDS] }),
      settle({ boons: [{ buys: 'lock', danger: WATER }] }),
    ]);
    expect(english(rules.chapter(game.state))).toBe('Scene 1');
    scenario(game)
      .when(roll([4]))
      .thenRefused('locked');
    expect(game.play({ type: 'end-scene' }).state.dangers[0].locked).toBe(false);
  });
});
