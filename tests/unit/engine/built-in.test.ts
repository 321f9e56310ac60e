import { expect, test } from 'vitest';
import { nameHider } from '../../../src/app/report/hide-names';
import { builtIn, filledIn, msg, sameWords } from '../../../src/engine';
import { asPlainText } from '../../../src/engine/pack-texts';
import { translate } from '../../../src/ui/translate';

const { fire, trap } = builtIn('rig', { fire: msg('Fire'), trap: msg('{name}’s trap for “{danger}”') });
const trapFor = (danger) => filledIn(trap, { name: 'Kit', danger });

test.each(['Rats', 'E=mc2', '{name}', '$& \\x41', '§nothing'])('an id carries %s as it was typed', (danger) => {
  expect(translate(trapFor(danger))).toBe(`Kit’s trap for “${danger}”`);
});

test('a value may be an id, and the whole compares as its words do', () => {
  expect(translate(trapFor(fire))).toBe('Kit’s trap for “Fire”');
  expect(sameWords(trapFor(fire), trapFor('FIRE'))).toBe(true);
  expect(sameWords(trapFor(fire), 'kit’s trap for “fire”')).toBe(true);
  expect(sameWords(trapFor(fire), trapFor('Rats'))).toBe(false);
});

test('nothing is made from a value that could not be read back', () => {
  expect([trapFor('this|that'), trapFor(trapFor(fire))]).toEqual([undefined, undefined]);
});

test.each(['|', '|name', '|=Kit', '|name=Kit|'])('an id followed by %s is only text', (rest) => {
  expect(translate(trap + rest)).toBe(trap + rest);
  expect(sameWords(trap + rest, trap)).toBe(false);
});

test('a pack’s text that looks like one stays text', () => {
  expect(translate(asPlainText(trapFor('Rats')))).toContain('danger=Rats');
});

test('a report hides a player’s name in a value, and leaves the id alone', () => {
  const hide = nameHider(
    [
      { id: 'p1', name: 'Kit' },
      { id: 'p2', name: 'Rig' },
    ],
    [],
  );
  expect(translate(hide(trapFor(fire)))).toBe('Player 1’s trap for “Fire”');
});
