import { expect, test } from 'vitest';
import { situationalDangers } from '../../../src/games/dont-die/rules/dangers';
import { gameOf, HANDS, roll, settle, terms, WATER } from '../../support/dont-die';

const SKIP = { type: 'drop-challenge' };
const bringing = (name, dangers = [WATER]) => roll([4, 5], { own: [HANDS], dangers, fresh: [name] });
const inPlay = (...commands) => situationalDangers(gameOf(commands).view()).map(({ name }) => name);

test('a skipped roll takes its new Danger with it', () => expect(inPlay(bringing('Rats'), SKIP)).toEqual([]));

test('the name of that Danger is free again', () => {
  expect(inPlay(bringing('Rats'), SKIP, bringing('Rats'))).toEqual(['Rats']);
});

test('a Danger from an earlier roll or refusal stays', () => {
  const refusal = { type: 'refuse', terms: terms({ dangers: [WATER], fresh: ['Smoke'] }), devolve: [HANDS] };
  const skipped = roll([4], { dangers: [WATER, 'd5', 'd6'], fresh: ['Glass'] });
  expect(inPlay(bringing('Rats'), settle(), refusal, skipped, SKIP)).toEqual(['Rats', 'Smoke']);
});
