import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf } from '../../../src/engine/history';
import { Playthrough } from '../../../src/engine/playthrough';
import { setupAgain } from '../../../src/games/dont-die/rules/again';
import { ADA, BO, CY, gameOf, namesOnly, roll } from '../../support/dont-die';
import { rules, setup, step } from '../../support/dont-die-bot';
import { english } from '../../support/english';

const name = (player, danger) => ({ type: 'name-danger', player, name: danger });
const choose = (changes) => ({
  type: 'choose-disaster',
  central: 'd2',
  goalKind: 'defeat',
  goal: 'Dry it',
  ...changes,
});
const named = () => namesOnly({ players: 2 }).play(name(BO, 'Eels'), name(ADA, 'Mud'));

test('a game begun with names alone takes a Danger from each player, then its goal, then its cast', () => {
  const game = namesOnly({ players: 2 });
  expect(game.view().owed).toBe('disaster');
  expect(game.attempt(name(BO, 'Eels'), { player: ADA }).refused).toBe('forbidden');
  game.play(name(BO, 'Eels'), name(ADA, 'Mud'), choose());
  expect(game.view()).toMatchObject({ owed: 'cast', central: 'd2', scenario: { goalKind: 'defeat', goal: 'Dry it' } });
  expect(game.state.dangers.map(({ core, starting }) => core && starting)).toEqual([true, true]);
  expect(english(historyOf(rules, game.timeline.steps, 'room')).at(-1).lines).toEqual(['Defeat “Mud”: Dry it.']);
  expect(game.undo().view().owed).toBe('disaster');
});

test.each([
  ['a second Danger from one player', 'has-danger', named, name(BO, 'Rain')],
  ['a Danger once the game is set up', 'has-danger', gameOf, name(BO, 'Rain')],
  ['the same Danger twice', 'repeated-name', () => namesOnly().play(name(BO, 'Eels')), name(ADA, 'eels')],
  ['a goal before every Danger', 'no-danger', namesOnly, choose()],
  ['a blank goal', 'no-goal', named, choose({ goal: ' ' })],
  ['an unknown central Danger', 'no-central', named, choose({ central: 'd9' })],
  ['a second goal', 'not-now', gameOf, choose()],
])('%s is refused', (_, code, game, command) => {
  expect(game().attempt(command).refused).toBe(code);
});

test('nobody waits for a player who leaves', () => {
  const game = namesOnly({ players: 3 }).play(name(BO, 'Eels'), name(ADA, 'Mud'), { type: 'leave', player: CY });
  expect(game.play(choose()).view().owed).toBe('cast');
});

test('a game with a cast but no goal waits, and then plays to its end', () => {
  const { central, seats, ...start } = setup();
  const game = new Playthrough(rules, 'late', 0).play({
    ...start,
    seats: seats.with(1, { ...seats[1], danger: undefined }),
  });
  expect([game.state.dangers.length, game.attempt(roll([4])).refused]).toEqual([3, 'not-now']);
  const random = chanceFrom('late')('bot');
  while (step(game, random));
  expect(game.view().owed).toBe('over');
});

test('a game that ends before it has a goal can be played again', () => {
  const again = { type: 'start', ...setupAgain(namesOnly().play({ type: 'stop-game' }).state) };
  expect(new Playthrough(rules, 'again', 0).play(again).view().owed).toBe('disaster');
});
