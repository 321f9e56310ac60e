import { describe, expect, test } from 'vitest';
import { filledIn, LIMITS } from '../../../src/engine';
import { historyOf } from '../../../src/engine/history';
import { MADE } from '../../../src/games/dont-die/content/ideas';
import { SCENARIOS } from '../../../src/games/dont-die/content/scenarios';
import { madeIdeas } from '../../../src/games/dont-die/content/story-ideas';
import { setupAgain } from '../../../src/games/dont-die/rules/again';
import { MOST } from '../../../src/games/dont-die/rules/fields';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import { dangerGuide } from '../../../src/games/dont-die/rules/terms';
import { gameIdeas } from '../../../src/games/dont-die/ui/parts/game-ideas';
import { drawIdea, unused } from '../../../src/ui/ideas';
import {
  BO,
  gameOf,
  HANDS,
  kill,
  meters,
  OTIS,
  roll,
  SON,
  settle,
  terms,
  VERA,
  WITH_OPTION,
} from '../../support/dont-die';
import { rules, setup } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { scenario, scenariosOf } from '../../support/scenario';

const [FLOOD] = SCENARIOS;

describe('a Goal as the Need', () => {
  const AMENDS = 'c2.2';
  const forGoal = (faces, goal = SON) => roll(faces, { own: [HANDS], goal });

  test.each([
    ['a Blitz', [forGoal([4, 4]), settle()]],
    ['a Skate', [forGoal([4, 1]), settle({ devolve: [HANDS] })]],
    [
      'a Heroic Sacrifice',
      [
        forGoal([1, 1]),
        { type: 'offer-hero-die', by: BO, sides: 6, sacrifice: true },
        settle({ boons: [{ buys: 'fact' }] }),
      ],
    ],
  ])('is achieved by %s, and one Undo takes that back', (_, commands) => {
    const game = gameOf(commands);
    expect(assetOf(game.state, SON).achieved).toBe(true);
    expect(assetOf(game.undo().state, SON).achieved).toBe(false);
  });

  test('may be another character’s, and a Death loses it for everyone', () => {
    const game = gameOf([forGoal([1, 1], AMENDS), settle()]);
    expect(assetOf(game.state, AMENDS).achieved).toBe(false);
    scenario(game)
      .when(roll([4], { who: OTIS, goal: AMENDS }))
      .thenRefused('goal-closed');
  });

  test('stays open after a refusal', () => {
    const game = gameOf([{ type: 'refuse', terms: terms({ goal: AMENDS }), devolve: [SON] }]);
    expect(assetOf(game.play(forGoal([4, 4], AMENDS), settle()).state, AMENDS).achieved).toBe(true);
  });

  test.each([
    ['a Knack', 'goal-closed', [], { goal: HANDS }],
    ['an achieved Goal', 'goal-closed', [{ type: 'mark-goal', asset: SON, achieved: true }], { goal: SON }],
    ['a dead character’s Goal', 'goal-closed', [kill(OTIS)], { goal: AMENDS }],
    ['a Goal beside an Obstacle', 'two-needs', WITH_OPTION, { goal: SON, obstacle: 'o1.1' }],
  ])('cannot be %s', (_, code, before, need) => {
    scenario(gameOf(before))
      .when(roll([4], need))
      .thenRefused(code);
  });
});

test.each([
  [8, 1, { fewest: 2, most: 4, hard: 4 }],
  [8, 3, { fewest: 4, most: 6, hard: 6 }],
  [3, 1, { fewest: 2, most: 3, hard: 4 }],
  [2, 2, { fewest: 2, most: 2, hard: 5 }],
])('with %i Core Dangers at Tension %i, the guide is %j', (players, tension, guide) => {
  expect(dangerGuide(gameOf([meters({ tension, clock: 9 })], { players }).state, 'plain')).toEqual(guide);
});

describe('a scenario’s opening and ideas', () => {
  test.each(SCENARIOS.map((ready) => [english(ready.scenario.title), ready]))('are whole in %s', (_, ready) => {
    expect(english(ready.opening).length).toBeLessThanOrEqual(MOST.opening);
    for (const ideas of Object.values(ready.ideas)) expect(new Set(english(ideas)).size).toBeGreaterThanOrEqual(6);
  });

  test('go into the log as ids, into the history, and into the next game', () => {
    const { state, entries, timeline } = gameOf([], { story: true });
    const story = { opening: FLOOD.opening, ideas: FLOOD.ideas };
    expect(entries[0].events[0]).toMatchObject(story);
    expect(english(historyOf(rules, timeline.steps, 'room'))[0].lines[0]).toContain('It has rained for nineteen days.');
    expect(setupAgain(state)).toMatchObject(story);
  });

  test('are refused past their limits', () => {
    const given = scenariosOf(rules);
    given()
      .when({ ...setup(), opening: 'x'.repeat(MOST.opening + 1) })
      .thenRefused('too-long');
    given()
      .when({ ...setup(), ideas: { ...FLOOD.ideas, tools: ['x'.repeat(61)] } })
      .thenRefused('too-long');
  });
});

describe('ideas', () => {
  const tiersIn = (commands, kind) => english(gameIdeas(gameOf(commands, { story: true }).view(), kind)());

  test('are the scenario’s, then made from its Dangers and Goals, then general', () => {
    const [own, made, general] = tiersIn([], 'obstacles');
    expect(own).toEqual(english(FLOOD.ideas.obstacles));
    expect(made).toEqual(
      expect.arrayContaining(['It means facing “Looters”', 'Vera would have to give up “Find my son”']),
    );
    expect(general).toContain('It is guarded');
  });

  test.each(['scenes', 'needs', 'situational', 'tools', 'waysOut', 'obstacles'])(
    'made for %s are stored as ids',
    (kind) => {
      const made = madeIdeas(gameOf([], { story: true }).state, kind);
      expect(made.length).toBeGreaterThan(1);
      expect(made.filter((idea) => !idea.startsWith('§dd.made.'))).toEqual([]);
      expect(english(made).join()).not.toMatch(/[§|{]|“”/);
    },
  );

  test('can be made from every ready Danger, within the length of a name', () => {
    const made = SCENARIOS.flatMap(({ dangers }) => dangers).map((danger) => filledIn(MADE.danger, { danger }));
    expect(made.filter(({ length }) => length > LIMITS.name)).toEqual([]);
  });

  test('for a way out answer the central Danger', () => {
    expect(english(madeIdeas(gameOf().state, 'waysOut'))).toEqual([
      'A place that “Black water” cannot reach',
      'A hidden route around “Black water”',
    ]);
  });

  test.each([
    ['needs', (need) => [roll([4, 4], { own: [HANDS], need }), settle()]],
    ['scenes', (where) => [{ type: 'frame-scene', framing: { where } }, { type: 'end-scene' }]],
    ['tools', (name) => [{ type: 'give-tool', who: VERA, by: BO, name }]],
    ['situational', (name) => [{ type: 'rule-new-danger', name, core: false }]],
    ['waysOut', (name) => [{ type: 'rule-new-option', name }]],
  ])('leave out the %s that the game has used, picked or typed', (kind, use) => {
    const [idea] = FLOOD.ideas[kind];
    expect(tiersIn([], kind).flat()).toContain(english(idea));
    for (const text of [idea, english(idea).toUpperCase()]) {
      expect(tiersIn(use(text), kind).flat()).not.toContain(english(idea));
    }
  });

  test('are drawn tier by tier, and come again only when all have been offered', () => {
    const offered = [];
    const tiers = unused([['a', 'b'], ['B', 'c', 'd'], ['e']], ['D']);
    for (let tap = 0; tap < 5; tap++) offered.push(drawIdea(tiers, offered));
    expect([offered.slice(0, 2).sort(), offered.slice(2)]).toEqual([
      ['a', 'b'],
      ['c', 'e', offered[0]],
    ]);
  });

  test('differ from those that another field has just offered', () => {
    const tiers = [['only'], ['other']];
    expect([drawIdea(tiers), drawIdea(tiers)]).toEqual(['only', 'other']);
  });
});
