import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf, labelOf } from '../../../src/engine/history';
import { Timeline } from '../../../src/engine/timeline';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import { resultOf } from '../../../src/games/dont-die/rules/verdict';
import {
  ADA,
  BO,
  COLD,
  DALE,
  DI,
  gameOf,
  HANDS,
  INTO_POINT,
  kill,
  LOOTERS,
  obstacles,
  roll,
  ruleAsset,
  SON,
  VERA,
  WATER,
  WIRES,
  WITH_OPTION,
} from '../../support/dont-die';
import { begin, rules, step } from '../../support/dont-die-bot';
import { scenario } from '../../support/scenario';

const withOption = (option, ...commands) => gameOf(commands, { options: [option] });

test('a Long Clock starts and resets at 20', () => {
  expect([withOption('long-clock').state.clock, withOption('long-clock', INTO_POINT).state.clock]).toEqual([20, 20]);
});

test('with Neighbours only, the two beside the narrator add Obstacles', () => {
  expect(withOption('neighbours-only', WITH_OPTION).state.survival[0].obstacles.map(({ by }) => by)).toEqual([BO, DI]);
});

test('a last ditch gives up an Asset in the pool for one score, on a Death only', () => {
  const ditch = (asset) => ({ type: 'last-ditch', asset });
  const dying = roll([1, 1], { own: [HANDS] });
  scenario(gameOf([dying]))
    .when(ditch(HANDS))
    .thenRefused('option-off');
  scenario(withOption('last-ditch', dying)).when(ditch(SON)).thenRefused('no-asset');
  scenario(withOption('last-ditch', roll([4, 1], { own: [HANDS] })))
    .when(ditch(HANDS))
    .thenRefused('not-dying');
  const { state } = withOption('last-ditch', dying, ditch(HANDS));
  expect([resultOf(state.challenge), assetOf(state, HANDS).lost]).toEqual(['skate', true]);
});

test('when Charges add dice, a burnt one adds a die of its Asset’s size', () => {
  scenario(withOption('charges-add-dice', ruleAsset(SON, { charges: 1 }), roll([1, 5], { own: [SON] })))
    .when({ type: 'burn-charge', asset: SON, faces: [4] })
    .thenEvents({ type: 'charge-burnt', asset: SON, added: [{ sides: 8, face: 4, asset: SON, extra: true }] });
});

test('unfinished business adds the living’s unachieved first Goals to the final Challenge, beyond the maximum', () => {
  const dangers = [WATER, WIRES, LOOTERS, COLD, 'd5'];
  const before = [
    WITH_OPTION,
    obstacles('cleared', 'cleared'),
    kill(DALE),
    { type: 'mark-goal', asset: SON, achieved: true },
  ];
  const { state } = withOption('unfinished-business', ...before, roll([4], { kind: 'final', option: 'o1', dangers }));
  expect(state.challenge.threats.map(({ id }) => id)).toEqual([...dangers, 'c2.2', 'c3.2']);
});

test('with Fresh blood, a dead character’s player brings another, and the casualty stays', () => {
  const bring = { type: 'bring-character', player: ADA, concept: STOCK_CONCEPTS[10] };
  scenario(gameOf([kill(VERA)]))
    .when(bring)
    .thenRefused('option-off');
  scenario(withOption('fresh-blood')).when(bring).thenRefused('still-alive');
  const { characters } = withOption('fresh-blood', kill(VERA), bring).state;
  expect(characters.filter(({ player }) => player === ADA).map(({ fate }) => fate?.cause)).toEqual([
    'ruling',
    undefined,
  ]);
});

describe('factions', () => {
  const sides = ({ players }) => players.map(({ side }) => side);

  test('deal from two slips for each player but one, so every mix occurs and nobody is ever unopposed', () => {
    const mixes = Array.from({ length: 60 }, (_, seed) => begin({ seed: `${seed}`, options: ['open-factions'] })).map(
      (game) => sides(game.view()).filter((side) => side === 'antagonist').length,
    );
    expect(new Set(mixes)).toEqual(new Set([1, 2, 3]));
  });

  test('in secret show each player their own slip, and everyone’s at the end', () => {
    const game = withOption('secret-factions');
    const dealt = sides(game.state);
    expect(sides(game.view({ player: BO }))).toEqual([undefined, dealt[1], undefined, undefined]);
    expect(rules.summarise(game.state).holdsSecrets).toBe(true);
    expect(sides(game.play({ type: 'stop-game' }).view())).toEqual(dealt);
  });

  test('in secret leave no trace: the room sees the same game however the slips fell', () => {
    const seenByRoom = (entries) => {
      const steps = new Timeline(rules, entries).steps.filter(({ after }) => !after.ending);
      const tables = steps.map((made) => [
        rules.view(made.after, 'room'),
        rules.summarise(made.after),
        labelOf(rules, made),
      ]);
      return JSON.stringify([tables, historyOf(rules, steps, 'room')]);
    };
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 2, max: 8 }), (seed, players) => {
        const game = begin({ seed, players, options: ['secret-factions'] });
        const random = chanceFrom(seed)('bot');
        for (let count = 0; count < 30; count++) step(game, random);
        const log = JSON.stringify(game.entries);
        const swapped = log.replace(/protagonist|antagonist/g, (side) =>
          side === 'antagonist' ? 'protagonist' : 'antagonist',
        );
        expect(swapped).not.toBe(log);
        expect(seenByRoom(JSON.parse(swapped))).toBe(seenByRoom(game.entries));
      }),
      { seed: 3, numRuns: 15 },
    );
  });
});
