import Papa from 'papaparse';
import type { Phrase } from '../../engine/message';
import { msg } from '../../engine/message';
import { tidy } from '../../engine/names';
import { couldBeSurnames, firstNameFirst, isData, isName, nameIn, namesIn, unmarked } from './cells';
import type { Reading } from './reading';
import { isAnswer, isFirstName, isLastName, isNameHeading, isOtherHeading, isTitleWord } from './vocabulary';

const DELIMITERS = ['\t', '|', ';', '；', '؛', ',', '，', '،', '  '];
const MOST_COLUMNS = 40;
const MOST_ROWS_ABOVE_HEADER = 10;

type Row = string[];

interface Column {
  at: number;
  heading: string;
  cells: string[];
}

const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);
const mostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  filled(cells).filter(test).length > filled(cells).length / 2;

const isLabel = (cell: string): boolean => isNameHeading(cell) || isOtherHeading(cell);
/** "Seat 2" labels a person, and is not one. */
const isPerson = (cell: string): boolean => isName(cell) && !isAnswer(cell) && !/\s\p{Nd}+$/u.test(cell);
const isQuestion = (cell: string): boolean => /\s.*[?？؟]$/.test(cell);

/** The first delimiter that most lines hold. Papa's own guess is thrown by a title above the table. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const inner = filled(lines.map((line) => line.trim().replace(/\([^)]{0,99}\)|[,;]$/g, '')));
  return DELIMITERS.find((delimiter) => {
    const count = inner.filter((line) => line.includes(delimiter)).length;
    return count >= 2 && (delimiter === '\t' || count >= inner.length / 2);
  });
}

/** The header's row, or -1. In a language that we have no words for, it is words above a column of data. */
function headerOf(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MOST_ROWS_ABOVE_HEADER, rows.length - 1));
  const worded = top.findIndex(
    (row, at) => filled(row).length > 1 && row.some((cell) => isNameHeading(cell) || (at === 0 && isQuestion(cell))),
  );
  // Below a full row of names, "Guest" is somebody's surname.
  const begun = top
    .slice(0, Math.max(worded, 0))
    .some((row) => row.length === top[worded]?.length && row.every(isName));
  if (worded >= 0 && !begun) return worded;
  return top.findIndex((row, at) => {
    const headsData = (cell: string, column: number): boolean => {
      const below = filled(rows.slice(at + 1).map((other) => other[column] ?? ''));
      return cell !== '' && !isData(cell) && below.length > 0 && below.every(isData);
    };
    return filled(row).length > 1 && !filled(row).some((cell) => isData(cell) && cell !== '#') && row.some(headsData);
  });
}

/** Drops titles and totals. A lone name in a row is kept: not everyone gives a surname. */
function peopleRows(rows: readonly Row[]): Row[] {
  return rows.filter((row) => {
    const [first = '', second] = filled(row);
    return second ? !isLabel(first) || /\p{Nd}/u.test(first) : isName(first) && !/\p{Nd}|,/u.test(unmarked(first));
  });
}

function likelihood({ heading, cells }: Column): number {
  const named = isNameHeading(heading) ? 4 : /\bname\b/i.test(heading) ? 2 : 0;
  const varied = new Set(filled(cells)).size > cells.length / 2;
  return named + Number(varied) - (isOtherHeading(heading) || mostly(cells, isAnswer) ? 4 : 0);
}

function joined(label: Phrase, first: Column, second: Column): Reading {
  const parts = first.cells.map((cell, row) =>
    [cell, second.cells[row] ?? ''].filter((part) => !isData(part)).map(nameIn),
  );
  return { label, names: namesIn(parts.map((both) => both.join(' '))) };
}

function alone({ at, heading, cells }: Column): Reading {
  return { label: heading || msg('Column {number}', { number: at + 1 }), names: namesIn(cells).map(firstNameFirst) };
}

function readWithHeader(columns: readonly Column[]): Reading[] {
  const first = columns.find(({ heading }) => isFirstName(heading));
  // Beside "Vorname" or "Prénom", a plain "Name" or "Nom" is the surname.
  const last =
    columns.find(({ heading }) => isLastName(heading)) ??
    columns.find((other) => other !== first && /^(name|nom|naam)$/i.test(other.heading));
  if (!first || !last) return columns.map(alone);
  const surnameLeads = last.at < first.at && /họ|[\p{sc=Han}\p{sc=Hangul}]/iu.test(last.heading);
  const [one, other] = surnameLeads ? [last, first] : [first, last];
  return [joined(`${one.heading} + ${other.heading}`, one, other), ...columns.map(alone)];
}

function readWithoutHeader(
  columns: readonly Column[],
  rows: readonly Row[],
  text: string,
  delimiter: string,
): Reading[] {
  const [first, second, third] = columns;
  const singles = columns.map(alone);
  if (!first || !second) return singles;
  const everyone = {
    label: msg(/* One way to read a pasted list of names. */ 'Each is a person'),
    names: namesIn(rows.flat()),
  };
  const together = joined(msg('First name, then surname'), first, second);
  const reversed = joined(msg('Surname, then first name'), second, first);
  const isWhole = ({ cells }: Column): boolean => mostly(cells, (cell) => nameIn(cell).includes(' '));
  const halves = !isWhole(first) && couldBeSurnames(second.cells, first.cells);
  const prose = /[，،؛；]/.test(delimiter) || (delimiter === ',' && text.includes(', '));
  const onlyNames = filled(rows.flat()).every((cell) => isName(cell) && !isAnswer(cell));
  if (prose && onlyNames && (third || !halves || delimiter !== ',' || second.cells.includes(''))) {
    return [everyone, reversed, ...singles];
  }
  if (!halves) return [...singles, together, everyone];
  return prose ? [reversed, everyone, together, ...singles] : [together, ...singles, reversed, everyone];
}

function readRows(all: readonly Row[], text: string, delimiter: string): Reading[] {
  const header = headerOf(all);
  const rows = peopleRows(all.slice(header + 1));
  const columns = Array.from({ length: MOST_COLUMNS }, (_, at) => ({
    at,
    heading: all[header]?.[at] ?? '',
    cells: rows.map((row) => row[at] ?? ''),
  }))
    .filter(({ cells }) => mostly(cells, isName))
    .sort((a, b) => likelihood(b) - likelihood(a));
  return header < 0 ? readWithoutHeader(columns, rows, text, delimiter) : readWithHeader(columns);
}

/** Whether the lone cells above a table are its title, rather than people who gave only a name. */
function isTitle(above: readonly Row[], table: readonly Row[], text: string, delimiter: string): boolean {
  const wordsIn = (row: Row): string[] => (filled(row)[0] ?? '').split(' ');
  const longest = Math.max(...table.map((row) => wordsIn(row).length));
  const blank = (line: string): boolean => line.split(delimiter).every((cell) => !cell.trim());
  const gap = blank(text.trim().split('\n')[above.length] ?? '');
  // A sheet gives each of its rows every cell, so a line without them was not a row.
  const outside = delimiter === '\t' && above.every((row) => row.length === 1);
  return gap || outside || above.map(wordsIn).some((words) => words.length > longest || words.some(isTitleWord));
}

/** Whether each person has a column: the labels run down the side, or one row holds every name. */
function isSideways(rows: readonly Row[]): boolean {
  const side = rows.map((row) => row[0] ?? '');
  const top = rows[0] ?? [];
  if (side.some(isNameHeading) && side.filter(isLabel).length > top.filter(isLabel).length) return true;
  const [only, another] = rows.filter((row) => row.slice(1).some(isPerson));
  if (!only || another || filled(only).length < 3 || !filled(only.slice(1)).every(isPerson)) return false;
  return !isPerson(only[0] ?? '') || side.filter(isPerson).length === 1;
}

const transposed = (rows: readonly Row[]): Row[] =>
  rows.reduce((a, b) => (b.length > a.length ? b : a), []).map((_, at) => rows.map((row) => row[at] ?? ''));

function readAcross(rows: readonly Row[], text: string, delimiter: string): Reading[] {
  const labelled = rows.some((row) => isNameHeading(row[0] ?? ''));
  if (labelled) return readRows(transposed(rows.slice(0, MOST_COLUMNS)), text, delimiter);
  return rows.map((row, at) => ({
    label: msg('Row {number}', { number: at + 1 }),
    names: namesIn(row.filter(isPerson)).map(firstNameFirst),
  }));
}

/** Rows from a spreadsheet or a form, a reading for each column that could hold names. */
export function readTable(lines: readonly string[]): Reading[] {
  const delimiter = delimiterOf(lines);
  if (!delimiter) return [];
  // Columns lined up with spaces have gaps of any width.
  const text = lines.map((line) => line.replace(/ {3,}/g, '  ')).join('\n');
  const options = { delimiter, skipEmptyLines: 'greedy' } as const;
  const quoted = Papa.parse<Row>(text, options);
  // A stray quote would swallow the rows after it. Fast mode takes quotes as text.
  const { data } = quoted.errors.length > 0 ? Papa.parse<Row>(text, { ...options, fastMode: true }) : quoted;
  const all = data.map((row) => row.slice(0, MOST_COLUMNS).map(tidy));
  const begins = Math.max(
    0,
    all.findIndex((row) => filled(row).length > 1),
  );
  const table = all.slice(begins);
  const whole = readRows(all, text, delimiter);
  const sheet = delimiter === '\t' || delimiter === '|' || !text.includes(`${delimiter} `);
  if (sheet && isSideways(table)) {
    return [...readAcross(table, text, delimiter), ...whole];
  }
  if (begins === 0 || !isTitle(all.slice(0, begins), table, text, delimiter)) return whole;
  const withTitle = whole
    .slice(0, 1)
    .map(({ names }) => ({ label: msg(/* One way to read a pasted list of names. */ 'With the first line'), names }));
  return [...readRows(table, text, delimiter), ...withTitle];
}
