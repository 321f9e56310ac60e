import Papa from 'papaparse';
import { tidy } from '../../engine/names';
import { heading, literal, table } from '../chronicle/markdown';
import type { Report } from './report';

export function reportMarkdown({ title, caveats, parts }: Report): string {
  const blocks = [
    `# ${literal(title)}`,
    literal(caveats.join(' ')),
    ...parts.flatMap((part) => [
      heading(part.title),
      ...part.tables.flatMap(({ title, about, rows }) => [
        `### ${literal(title)}`,
        ...(about ? [literal(about)] : []),
        table(rows),
      ]),
      `*${literal(part.credit)}*`,
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^\p{Cf}*[=+\-@＝＋－＠]/u;
/** Where a spreadsheet splits at semicolons, a formula could also begin after one. */
const SEMICOLON_BEFORE_FORMULA = /;(?=[\s"]*[=+\-@])/g;

function csvCell(cell: string | number): string | number {
  if (typeof cell === 'number') return cell;
  return tidy(cell.replace(/[\u2068\u2069]/g, '')).replace(SEMICOLON_BEFORE_FORMULA, ";'");
}

/** The tables one below another. Each row begins with its game's and its table's title, so that a filter finds one. */
export function reportCsv({ title, caveats, parts }: Report): string {
  const rows = [
    [title, caveats.join(' ')],
    ...parts.flatMap((part) =>
      part.tables.flatMap(({ title, about, rows }) => [
        [],
        ...(about ? [[about]] : []),
        ...rows.map((row) => [part.title, title, ...row]),
      ]),
    ),
  ];
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const cells = rows.map((row) => Array.from({ length: width }, (_, column) => csvCell(row[column] ?? '')));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}
