import { expect, test } from 'vitest';
import { builtIn } from '../../../src/engine/built-in';
import { joined, msg } from '../../../src/engine/message';
import { branched, describeNote, gameNamed } from '../../../src/engine/notes';
import { copyNamed, withNotes } from '../../../src/host/copies';
import { rowOf } from '../../../src/storage/game-row';
import { readFile } from '../../../src/storage/read-file';
import { restore } from '../../../src/storage/restore';
import { backupTexts, saveText } from '../../../src/storage/save-file';
import { english } from '../../support/english';
import { jarGame, jars } from '../../support/jar-game';

const DAY_3 = { id: builtIn('test.day', msg('Day {day}')), values: { day: 3 } };

const logWith = (note) => withNotes(jarGame().entries, [note]);

function titleAfterExport(note) {
  const { entries } = readFile(saveText({ game: 'jars', entries: logWith(note) })).save;
  const { timeline, problem } = restore(jars, entries);
  expect(problem).toBeUndefined();
  return rowOf('jars', jars, entries, timeline).title;
}

test.each([
  ['branch', DAY_3, '§row.branch', 'Friday (from Day 3)'],
  ['branch', joined(['The roof']), '§row.branch', 'Friday (from The roof)'],
  ['recovered', undefined, '§row.recovered', 'Friday (recovered)'],
  ['imported', undefined, '§row.imported', 'Friday (imported copy)'],
])('a copy of kind %s is named by an id', (kind, chapter, id, words) => {
  const title = titleAfterExport(copyNamed(kind, 'Friday', chapter));
  expect(title).toEqual({ id, values: { title: 'Friday', chapter } });
  expect(english(title)).toBe(words);
});

test('a copy of a copy, however many times over, can still be exported and backed up', () => {
  let note = copyNamed('recovered', 'Friday');
  for (let copies = 0; copies < 30; copies++) note = copyNamed('branch', titleAfterExport(note), DAY_3);
  expect(english(note.title)).toMatch(/^Friday \(recovered\)( \(from Day 3\)){6}$/);
  const [backup] = backupTexts({ saves: [{ game: 'jars', entries: logWith(note) }], keepsakes: {} });
  expect(readFile(readFile(backup).backup.gameTexts[0]).save.entries.at(-1).events).toEqual([note]);
});

test('notes that hold English read as those that hold ids', () => {
  const lines = (...notes) => english(notes.map(describeNote));
  expect(lines(branched({ from: 'Day 3', isCopy: true }), gameNamed({ name: 'Friday (recovered)' }))).toEqual(
    lines(branched({ from: '…', chapter: DAY_3, isCopy: true }), copyNamed('recovered', 'Friday')),
  );
});

const nested = (levels) => (levels ? { id: '§row.recovered', values: { title: nested(levels - 1) } } : 'Friday');

test.each([
  ['a sentence of its own', { id: '{title}{title}', values: { title: 'x' } }],
  ['too many levels', nested(8)],
  ['too many items', joined(Array(21).fill('x'))],
  ['a value that is no phrase', { id: '§row.recovered', values: { title: null } }],
  ['too long a text', 'x'.repeat(2001)],
])('a stored title with %s is damage', (_, title) => {
  expect(restore(jars, logWith(gameNamed({ name: 'Friday', title }))).problem.kind).toBe('damaged');
});
