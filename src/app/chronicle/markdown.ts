import type { Figure } from '../../parts/kit';
import { language, t } from '../../ui/translate';
import type { GameRecord } from './record';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Many readers take a line's direction from its first letter, which would turn our sentence round after such a name. */
const ISOLATE_BEFORE_ANY_WORD = /^\P{L}*\u2068/u;
const directionMark = (): string => (language.value.rightToLeft ? '\u200f' : '\u200e');

/** Text that no Markdown reader takes for markup, a link or the start of a list. */
export function literal(text: string | number): string {
  if (typeof text === 'number') return String(text);
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]#|~$@]|:(?=\S)|^[-+=]/g, '\\$&')
    .replace(/(www)\./gi, '$1\\.')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)
    .replace(ISOLATE_BEFORE_ANY_WORD, `${directionMark()}$&`);
}

export const heading = (text: string): string => `## ${literal(text)}`;

export function table([headings = [], ...body]: (string | number)[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [headings.map(literal), headings.map(() => '---'), ...body.map((row) => row.map(literal))]
    .map(line)
    .join('\n');
}

/** A chart becomes its table. A figure without one, such as the map, is embedded through `pictureOf`. */
export function markdownFile(record: GameRecord, pictureOf: (figure: Figure) => string): string {
  const columns = [
    t('Name'),
    t(/* Heads a column: who a player was in the story. */ 'cast::Part'),
    t(/* Heads a column: what became of them. */ 'Fate'),
  ];
  const blocks = [
    `# ${literal(record.title)}`,
    literal(record.byline),
    `**${literal(record.headline)}** ${literal(record.summary)}`,
    heading(t('The cast')),
    table([columns, ...record.cast.map(({ name, role, fate }) => [name, role, fate])]),
    ...(record.figures.length ? [heading(t('How it went'))] : []),
    ...record.figures.flatMap((figure) => [
      `### ${literal(figure.title)}`,
      literal(figure.description),
      figure.rows ? table(figure.rows) : `![${literal(figure.title)}](${pictureOf(figure)})`,
    ]),
    heading(t('The story')),
    ...record.chapters.flatMap(({ title, paragraphs }) => [
      `### ${literal(title)}`,
      paragraphs.map((paragraph) => `- ${literal(paragraph)}`).join('\n'),
    ]),
    `*${literal(record.credit)}*`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
