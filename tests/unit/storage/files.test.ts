import { expect, test } from 'vitest';
import { checkSize, LIMITS } from '../../../src/engine/limits';
import { decodeFile } from '../../../src/storage/file-text';
import { readFile } from '../../../src/storage/read-file';
import { backupTexts, saveText } from '../../../src/storage/save-file';
import { asPasteableText } from '../../../src/storage/text-form';
import { english } from '../../support/english';
import { jarGame, roll } from '../../support/jar-game';

const save = { game: 'jars', entries: jarGame(roll('Zoë', 'Ça "va" ]}[{ \\'), roll('Ada')).entries };
const text = saveText(save);
const reversed = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test('a save has its format, version, game and entries at the top', () => {
  expect(JSON.parse(text)).toEqual({ format: 'go-bag', version: 1, ...save });
});

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['an old Windows encoding', Buffer.from(text, 'latin1')],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['new indents', Buffer.from(JSON.stringify(JSON.parse(text), null, '\t'))],
  ['reordered keys', Buffer.from(JSON.stringify(JSON.parse(text), reversed))],
  ['a code fence', Buffer.from(`\n\`\`\`json\n${text}\`\`\`\n`)],
  ['a greeting and a signature', Buffer.from(`[21:04] Ann: Hi {Bo}\n${text}\n-- \nAnn :-}`)],
  ['quoting', Buffer.from(text.replace(/^/gm, '> '))],
  ['the text form', Buffer.from(asPasteableText(text))],
  ['an end-of-file mark', Buffer.from(`${text}\x1a`)],
])('a save reads the same with %s', (_, bytes) => expect(readFile(decodeFile(bytes))).toEqual({ save }));

test.each(['utf8', 'latin1'])('one accent is read rightly in %s, amid prose or far into a file', (encoding) => {
  for (const sent of [`"è ${'and then the thing in the hall '.repeat(60)}"`, `${' '.repeat(1e6)}"Søren"`]) {
    expect(decodeFile(Buffer.from(sent, encoding)) === sent).toBe(true);
  }
});

const envelope = (fields) => JSON.stringify({ format: 'go-bag', version: 1, game: 'jars', entries: [], ...fields });

test.each([
  ['', 'empty', 'it is empty'],
  ['Dear Ada', 'not-json', 'not a Go-Bag save'],
  [decodeFile(Buffer.from(text, 'utf16le')), 'not-json', 'UTF-16 without'],
  [text.replaceAll('"', '”'), 'damaged', 'quotes were curled'],
  [envelope({ entries: Array(70).fill(Array(45_000).fill([])) }), 'too-many', '3,000,000'],
  ['{"a":1}', 'foreign', 'some other app'],
  ['[1,2]', 'foreign', 'some other app'],
  [text.replace('"entries":', '"entries"'), 'damaged', 'no longer valid JSON'],
  [envelope({ version: 2 }), 'newer', 'format version 2'],
  [envelope({ version: '1' }), 'damaged', '“version”'],
  [envelope({ entries: 7 }), 'damaged', '“entries”'],
  [envelope({ entries: Array(LIMITS.entries + 1).fill(0) }), 'too-long', '50,000'],
  ['['.repeat(100_000), 'too-deep', '24 levels'],
  [text.slice(0, 20), 'cut-off', 'cut off'],
])('file %# is refused with its cause', (contents, refused, words) => {
  expect(english(readFile(contents))).toMatchObject({ refused, reason: expect.stringContaining(words) });
});

test('the limits themselves are allowed', () => {
  expect(readFile(envelope({ entries: Array(LIMITS.entries).fill(0) })).save.entries).toHaveLength(LIMITS.entries);
  expect([checkSize(LIMITS.fileBytes), checkSize(LIMITS.fileBytes + 1).refused]).toEqual([undefined, 'too-large']);
});

test('a save cut off anywhere is refused, with the whole entries that it still holds', () => {
  const ends = save.entries.map((entry) => text.indexOf(JSON.stringify(entry)) + JSON.stringify(entry).length);
  for (let cut = 1; cut < text.trimEnd().length; cut++) {
    const { refused, beginning } = readFile(text.slice(0, cut));
    expect([refused, beginning?.entries ?? []]).toEqual(['cut-off', save.entries.filter((_, at) => ends[at] <= cut)]);
  }
});

test('a backup too large for one file is split into files that each fit', () => {
  const backup = { saves: Array(5).fill(save), keepsakes: { jars: [{ title: 'Mine' }] } };
  const most = text.length * 2.5;
  const parts = backupTexts(backup, most);
  expect(parts.map((part) => readFile(part).backup.gameTexts.length)).toEqual([2, 2, 1]);
  expect(Math.max(...parts.map((part) => Buffer.byteLength(part)))).toBeLessThanOrEqual(most);
});
