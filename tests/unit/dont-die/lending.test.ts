import { expect, test } from 'vitest';
import { standingOffers } from '../../../src/games/dont-die/rules/lending';
import { gameOf, HANDS, kill, OTIS, roll, ruleAsset, settle, terms, WREN } from '../../support/dont-die';

const offer = (who, asset) => ({ type: 'offer-asset', who, asset });
const standing = (game) => standingOffers(game.view()).map(({ id }) => id);
const offered = () => gameOf([{ type: 'frame-scene', framing: {} }, offer(OTIS, 'c2.1')]);

test('each helper has one offer, which can be changed or taken back', () => {
  const game = offered().play(offer(WREN, 'c3.1'));
  expect(standing(game)).toEqual(['c2.1', 'c3.1']);
  expect(game.attempt(offer(WREN, 'c3.1'))).toEqual([]);
  expect(standing(game.play(offer(OTIS, 'c2.2')))).toEqual(['c3.1', 'c2.2']);
  expect(standing(game.play(offer(WREN)))).toEqual(['c2.2']);
});

test.each([
  ['a roll', roll([4])],
  ['a refusal', { type: 'refuse', terms: terms(), devolve: [HANDS] }],
  ['the end of the scene', { type: 'end-scene' }],
  ['the helper’s death', kill(OTIS)],
  ['the loss of the Asset', ruleAsset('c2.1', { die: 'lost' })],
  ['the ending', { type: 'stop-game' }],
])('an offer lapses with %s, and Undo brings it back', (_, command) => {
  const game = offered().play(command);
  expect(standing(game)).toEqual([]);
  expect(standing(game.undo())).toEqual(['c2.1']);
});

test('an offer that was not taken adds no die, and a later one does not revive it', () => {
  const game = offered().play(roll([1]));
  expect(game.view().challenge.lent).toEqual([]);
  expect(standing(game.play(settle(), offer(WREN, 'c3.1')))).toEqual(['c3.1']);
});

test.each([
  ['not-lendable', [], HANDS],
  ['not-lendable', [ruleAsset('c2.1', { die: 'lost' })], 'c2.1'],
  ['not-alive', [kill(OTIS)], 'c2.1'],
  ['not-now', [roll([4])], 'c2.1'],
])('an offer is refused as %s', (code, before, asset) => {
  expect(gameOf(before).attempt(offer(OTIS, asset)).refused).toBe(code);
});
