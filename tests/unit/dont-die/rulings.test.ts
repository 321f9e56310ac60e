import { expect, test } from 'vitest';
import { linesOf } from '../../../src/engine/history';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import { ruleSetOf } from '../../../src/games/dont-die/rules/rule-set';
import { doomLimit } from '../../../src/games/dont-die/rules/seats';
import {
  ADA,
  BO,
  COLD,
  failure,
  gameOf,
  kill,
  meters,
  OTIS,
  roll,
  ruleAsset,
  SON,
  VERA,
  WITH_OPTION,
} from '../../support/dont-die';
import { rules } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { scenario } from '../../support/scenario';

const given = (...commands) => scenario(gameOf(commands));
const rename = (id, names) => ({ type: 'rename', id, names });
const JOIN = { type: 'join', name: 'Zed', concept: STOCK_CONCEPTS[9] };

test.each([
  [meters({ clock: 3 }), 'the Clock goes from 12 to 3'],
  [meters({ tension: 4 }), 'Tension goes from 2 to 4'],
  [meters({ heroPool: [4, 10] }), 'the Hero Pool is now d4 and d10'],
  [ruleAsset(SON, { die: 4, charges: 2 }), 'Vera’s “Find my son” is a d4, with 2 Charges'],
  [{ type: 'rule-new-asset', who: OTIS, kind: 'tool', name: 'Oar' }, 'Otis gains the Tool “Oar”'],
  [{ type: 'rule-danger', danger: COLD, core: false, tallies: 1 }, '“The cold” is a Situational Danger with 1 tally'],
  [{ type: 'rule-new-danger', name: 'Rats', core: true }, '“Rats” is a new Core Danger'],
  [{ type: 'rule-obstacle', obstacle: 'o1.1', status: 'blocked' }, '“The Obstacle from Bo” is blocked'],
  [{ type: 'rule-new-obstacle', option: 'o1', name: 'Fog' }, '“The ferry” has a new Obstacle, “Fog”'],
  [{ type: 'rule-option', option: 'o1', lost: true }, '“The ferry” is lost'],
  [{ type: 'rule-new-option', name: 'A raft' }, 'there is a new Survival Option, “A raft”'],
  [rename(VERA, { archetype: 'Matron' }), '“Night-shift nurse” is now “Matron”'],
  [rename(ADA, { name: '<b>Ada</b>' }), '“Ada” is now “<b>Ada</b>”'],
  [{ type: 'leave', player: BO }, 'Bo leaves the table'],
])('%j shows in the history as a table ruling', (command, words) => {
  const game = gameOf([WITH_OPTION]);
  const before = game.state;
  expect(english(linesOf(rules, game.play(command).timeline.steps.at(-1), 'room'))).toEqual([
    `Table ruling: ${words}.`,
  ]);
  expect(game.state).not.toEqual(before);
});

test('a ruling stays within what the game can hold, and one that changes nothing is not logged', () => {
  given()
    .when(meters({ clock: 13 }))
    .thenRefused('out-of-range');
  given()
    .when(meters({ tension: 5 }))
    .thenRefused('out-of-range');
  given()
    .when(ruleAsset(SON, { charges: 3 }))
    .thenRefused('out-of-range');
  given()
    .when(rename(VERA, { name: 'otis' }))
    .thenRefused('repeated-name');
  given()
    .when(rename(VERA, { name: ' ' }))
    .thenRefused('empty-name');
  given()
    .when(meters({ clock: 12 }))
    .thenEvents();
});

test('putting minutes back calls off a Tension Point that has not begun', () => {
  expect(gameOf([meters({ clock: 0 }), meters({ clock: 1 })]).view().owed).toBe('play');
});

test('a death by ruling takes that character’s Challenge off the table, and can be ruled away', () => {
  const game = gameOf([roll([4]), kill(VERA)]);
  expect(game.view().owed).toBe('play');
  expect(game.play({ type: 'rule-life', who: VERA, alive: true }).state.characters[0].fate).toBeUndefined();
});

test('a renamed Danger renames its Failures', () => {
  expect(assetOf(gameOf([failure(VERA, COLD), rename(COLD, { name: 'Frost' })]).state, 'c1.3').name).toBe('Frost');
});

test('a player who joins raises the doom limit and adds a Hero d6; one who leaves lowers neither', () => {
  const { state } = gameOf([JOIN, { type: 'leave', player: ADA }]);
  expect([doomLimit(state), state.heroPool.length, state.characters[0].fate.cause]).toEqual([5, 5, 'left']);
  scenario(gameOf([], { players: 8 }))
    .when(JOIN)
    .thenRefused('too-many');
  scenario(gameOf([], { players: 2 }))
    .when({ type: 'leave', player: ADA })
    .thenRefused('too-few');
});

test('Fresh blood can be switched on after a death, but the Clock’s length cannot', () => {
  const newcomer = { type: 'bring-character', player: ADA, concept: STOCK_CONCEPTS[9] };
  given(kill(VERA)).when(newcomer).thenRefused('option-off');
  const game = given(kill(VERA))
    .when({ type: 'switch-option', option: 'fresh-blood', on: true })
    .thenEvents({
      type: 'option-switched',
      option: 'fresh-blood',
      on: true,
      ruleSet: ruleSetOf('normal', ['fresh-blood']),
    });
  expect(game.play(newcomer).state.characters).toHaveLength(5);
  given().when({ type: 'switch-option', option: 'long-clock', on: true }).thenRefused('at-setup');
});

test('a Tool passes from the dead to the living with its die and its Charges, but not in mid-roll', () => {
  const rope = [{ type: 'give-tool', who: VERA, by: BO, name: 'Rope' }, ruleAsset('c1.3', { die: 8, charges: 2 })];
  const pass = (asset, to = OTIS) => ({ type: 'pass-tool', asset, to });
  const { state } = given(rope, kill(VERA))
    .when(pass('c1.3'))
    .thenEvents({ type: 'tool-passed', asset: 'c1.3', to: OTIS });
  expect(assetOf(state, 'c2.3')).toMatchObject({ kind: 'tool', name: 'Rope', sides: 8, charges: 2 });
  expect(assetOf(state, 'c1.3')).toMatchObject({ lost: true, sides: undefined, charges: 0 });
  given(rope).when(pass(SON)).thenRefused('not-a-tool');
  given(rope, kill(OTIS)).when(pass('c1.3')).thenRefused('not-alive');
  given(rope, roll([4]))
    .when(pass('c1.3'))
    .thenRefused('unsettled');
});

test('a player who left comes back by name, to the same seat and sheet', () => {
  const game = given({ type: 'leave', player: BO })
    .when({ ...JOIN, name: ' bo ' })
    .thenEvents({ type: 'player-returned', player: BO });
  expect(game.view()).toEqual(gameOf().view());
  given()
    .when({ ...JOIN, name: 'Bo' })
    .thenRefused('repeated-name');
});

test('ruling a character alive does not bring back a player who has gone home', () => {
  const { players, characters } = gameOf([
    kill(OTIS),
    { type: 'leave', player: BO },
    { ...kill(OTIS), alive: true },
  ]).view();
  expect([players[1].left, characters[1].fate.cause]).toEqual([true, 'left']);
});

test('a name corrected as its player leaves is kept', () => {
  expect(gameOf([{ type: 'leave', player: BO, names: { name: 'Bob' } }]).view().players[1]).toMatchObject({
    name: 'Bob',
    left: true,
  });
});
