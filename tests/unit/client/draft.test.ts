import { expect, test } from 'vitest';
import { openDraft } from '../../../src/client/draft';
import { deviceValues, preference } from '../../../src/client/preference';
import { Values } from '../../../src/client/values';
import { FreeText, whole } from '../../../src/engine/fields';

const fields = { clock: whole(0, 20), line: FreeText };
const ruling = (values, { key = 'ruling', moment = 1, clock = 12 } = {}) =>
  openDraft(values, { key, moment, fields, initial: { clock, line: '' } });

function edited() {
  const values = new Values();
  ruling(values).set({ clock: 5, line: 'It floods' });
  return values;
}

test('a draft holds only what was edited, and the rest follows the table', () => {
  const values = new Values();
  ruling(values).set({ clock: 12, line: 'It floods' });
  expect(ruling(values).edits).toEqual({ line: 'It floods' });
  expect(ruling(values, { clock: 9 }).value).toEqual({ clock: 9, line: 'It floods' });
});

test('picks go when the moment changes, or the dialog closes, and typed text stays', () => {
  expect(ruling(edited(), { moment: 2 }).edits).toEqual({ line: 'It floods' });
  const draft = ruling(edited());
  draft.dropPicks();
  expect(draft.edits).toEqual({ line: 'It floods' });
  draft.clear();
  expect(draft.edits).toEqual({});
});

test('an edit at a later moment does not bring old picks back', () => {
  const later = ruling(edited(), { moment: 2 });
  later.set({ line: 'It burns' });
  expect(later.value).toEqual({ clock: 12, line: 'It burns' });
});

test('one person never sees another’s draft', () => {
  expect(ruling(edited(), { key: 'ruling/p2' }).edits).toEqual({});
});

test.each([null, 7, 'text', [1], { clock: 99, other: 1 }, { line: 3 }])(
  'a stored %j that does not fit is left out',
  (junk) => {
    const values = new Values();
    values.set('ruling', junk);
    expect(ruling(values).edits).toEqual({});
  },
);

test('a setting that does not fit its schema reads as the usual one', () => {
  const theme = preference('theme', ['dark', 'light'], 'dark');
  theme.value = 'light';
  expect(theme.value).toBe('light');
  deviceValues.set('preference/theme', 'plaid');
  expect(theme.value).toBe('dark');
});
