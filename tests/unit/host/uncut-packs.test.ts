import { expect, test } from 'vitest';
import { carriedOver } from '../../../src/host/uncut-packs';

test('what was typed past a limit outlasts a change to another card', () => {
  const typed = { author: 'Noor and more', cards: [{ text: 'Gone' }, { text: 'Long and longer' }] };
  const before = { author: 'Noor', cards: [{ text: 'Gone' }, { text: 'Long' }] };
  expect(carriedOver(typed, before, { author: 'Noor', cards: [{ text: 'Long' }, { text: 'New' }] })).toEqual({
    author: 'Noor and more',
    cards: [{ text: 'Long and longer' }, { text: 'New' }],
  });
});
