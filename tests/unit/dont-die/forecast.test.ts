import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf } from '../../../src/engine/history';
import { storyOf } from '../../../src/engine/story';
import { boonsOnOffer } from '../../../src/games/dont-die/rules/boons';
import { afterSettling, lastDitchRescue, outlookOf } from '../../../src/games/dont-die/rules/forecast';
import { chronicleOf } from '../../../src/games/dont-die/ui/chronicle/chronicle';
import { warningFor } from '../../../src/games/dont-die/ui/parts/warnings';
import { clockMoveHint } from '../../../src/games/dont-die/ui/result/boons';
import {
  ADA,
  BO,
  COLD,
  DALE,
  failure,
  gameOf,
  HANDS,
  INTO_POINT,
  kill,
  LOOTERS,
  meters,
  OTIS,
  obstacles,
  roll,
  SON,
  settle,
  terms,
  VERA,
  WATER,
  WIRES,
  WITH_OPTION,
  WREN,
} from '../../support/dont-die';
import { begin, rules, settlement, step } from '../../support/dont-die-bot';
import { english } from '../../support/english';

const ALL = [WATER, WIRES, LOOTERS, COLD];
const DROP = { type: 'drop-challenge' };
const finalRoll = roll([4, 4], { kind: 'final', option: 'o1', own: [SON] });
const NEARLY_OUT = [...WITH_OPTION, ...obstacles('cleared', 'cleared')];

test('what a slip foretells from the room’s view is what accepting it does', () => {
  const seen = new Set();
  for (let number = 0; number < 25; number++) {
    const random = chanceFrom('forecast')(number);
    const game = begin({ seed: `${number}`, players: 2 + (number % 3), options: ['secret-factions'] });
    while (step(game, random)) {
      if (!game.state.challenge) continue;
      const choices = settlement(game.state, random);
      const outlook = outlookOf(afterSettling(game.view(), choices));
      game.play(choices);
      if (game.state.finale && !game.state.ending) game.play({ type: 'pay-lives', volunteers: [] });
      const { ending, pointDue, tension, players } = game.state;
      expect(outlook).toBe(ending ?? (pointDue ? (tension < players.length ? 'point' : 'doom') : undefined));
      seen.add(outlook);
    }
  }
  expect(seen).toEqual(new Set([undefined, 'point', 'doom', 'won', 'all-dead']));
});

test.each([
  ['Nearer a way out', [roll([4, 4], { own: [SON] })]],
  ['Nearer Doom', [meters({ tension: 4 }), roll([4, 4], { own: [SON], dangers: ALL })]],
  ['No longer matters', [NEARLY_OUT, finalRoll]],
])('lowering the Clock reads “%s”', (hint, commands) => {
  expect(clockMoveHint({ view: gameOf(commands).view(), choices: {} }, -1)).toBe(hint);
});

describe('a warning', () => {
  const TWO_LEFT = [...NEARLY_OUT, kill(WREN), kill(DALE), finalRoll];
  test.each([
    ['leaving on the price screen', [TWO_LEFT, settle()], { type: 'leave', player: BO }, /win becomes a loss/],
    ['leaving before the final slip is accepted', TWO_LEFT, { type: 'leave', player: BO }, /win becomes a loss/],
    ['a death on the price screen', [TWO_LEFT, settle()], kill(OTIS), /win becomes a loss/],
    ['the roller leaving', [roll([4])], { type: 'leave', player: ADA }, /roll off the table/],
    ['emptying the Clock', [], meters({ clock: 0 }), /Tension Point/],
    [
      'a refusal in the last minute',
      [meters({ clock: 1, tension: 4 })],
      { type: 'refuse', terms: terms({ dangers: ALL }), devolve: Array(4).fill(HANDS) },
      /Doom/,
    ],
  ])('comes before %s', (_, before, command, words) => {
    expect(english(warningFor(gameOf(before).view(), command))).toMatch(words);
  });

  test('is left out when the win stands', () => {
    expect(warningFor(gameOf([NEARLY_OUT, finalRoll, settle()]).view(), { type: 'leave', player: BO })).toBeUndefined();
  });
});

test('a last ditch says how many Assets it takes, or that all are too few', () => {
  const codeRed = [failure(VERA, COLD), ...INTO_POINT, { type: 'tally-danger', danger: COLD }];
  const rescue = (...commands) =>
    lastDitchRescue(gameOf(commands, { mode: 'hardcore', options: ['last-ditch'] }).view());
  expect(rescue(roll([1, 1], { own: [SON] }))).toEqual({ assets: 1, result: 'skate' });
  expect(rescue(codeRed, roll([1, 1, 2], { kind: 'code-red', own: [SON, HANDS] }))).toEqual({
    assets: 2,
    result: 'blitz',
  });
  expect(rescue(codeRed, roll([1, 1], { kind: 'code-red', own: [SON] }))).toBeUndefined();
});

test('an intro offers no lock, which its own end would lift', () => {
  const view = gameOf([roll([4], { kind: 'intro', dangers: [WATER], fresh: ['Mud'] })], { intros: true }).view();
  expect(boonsOnOffer(view, view.challenge).map(({ buys }) => buys)).toEqual(['removal', 'minute', 'fact']);
});

test('a skip with nothing rolled writes no line', () => {
  expect(historyOf(rules, gameOf([DROP]).timeline.steps, 'room')).toHaveLength(1);
});

describe('the chronicle', () => {
  const chronicleFor = (game) => chronicleOf(storyOf(rules, game.play({ type: 'stop-game' }).timeline));

  test('leaves out a skipped Challenge, and keeps a ruling made during it', () => {
    const game = gameOf([
      roll([1], { dangers: [WATER], fresh: ['Spiders'] }),
      meters({ clock: 9 }),
      { type: 'mark-asked', asked: true },
      DROP,
    ]);
    const { omits, summary, figures } = chronicleFor(game);
    const kept = game.entries.filter(({ events }) => !events.every(omits)).map(({ events }) => events[0].type);
    expect([kept, figures]).toEqual([['game-started', 'clock-ruled', 'game-ended'], []]);
    expect(summary).toContain('0 rolls');
  });

  test('charts a death by ruling apart from the Challenge before it', () => {
    const [{ rows, description }] = chronicleFor(gameOf([roll([1]), settle(), kill(OTIS)])).figures;
    expect(rows.slice(1)).toEqual([
      [1, 'Vera', 'Death', 10, 1, 'Vera'],
      ['', '', 'Table ruling', 10, 1, 'Otis'],
    ]);
    expect(description).toContain('Otis by a table ruling, after Challenge 1');
  });
});
