import { type Message, msg } from '../../engine/message';
import type { Playtest } from '../../engine/playtest';
import type { GameCover, GameKit } from '../../parts/kit';
import type { Cell, ReportTable } from '../../parts/report';
import type { GameRow } from '../../storage/database';
import { t, translate } from '../../ui/translate';
import { dayOf } from '../../ui/when';
import { answersTable, gamesTable, notesTable, playersTable, rulingsTable, tallyTable } from './common-tables';
import { nameHider } from './hide-names';

export interface Source {
  row: GameRow;
  cover: GameCover;
  kit: GameKit;
  playtest: Playtest;
  /** Its log can be read only up to some entry. */
  partial?: boolean;
}

export interface WordedTable {
  title: string;
  about?: string;
  /** The first row is the headings. */
  rows: (string | number)[][];
}

/** Everything that a report says, for the page and the three files alike. */
export interface Report {
  title: string;
  /** What a reader should know before the figures. */
  caveats: string[];
  parts: { title: string; colour: string; tables: WordedTable[]; credit: string }[];
}

function worded(cell: Cell): string | number {
  if (typeof cell === 'number') return cell;
  return cell instanceof Date ? dayOf(cell.getTime()) : translate(cell);
}

function caveatsFor(sources: readonly Source[], withNames: boolean): Message[] {
  const beginnings = new Set(sources.map(({ row }) => row.origin));
  return [
    msg('Only what stands is counted: nothing that was undone or skipped.'),
    !withNames && msg('Players’ names are left out, also from what was typed. A nickname may remain.'),
    sources.some(({ playtest }) => !playtest.finished) && msg('A running game shows only what the whole room knows.'),
    sources.some(({ partial }) => partial) && msg('A game that cannot be read in full counts as far as it can.'),
    beginnings.size < sources.length && msg('Some games are copies of one game. The play they share counts in each.'),
  ].filter((caveat) => caveat !== false);
}

export function reportOf(sources: readonly Source[], withNames: boolean): Report {
  const games = sources
    .toSorted((a, b) => a.cover.id.localeCompare(b.cover.id) || a.row.startedAt - b.row.startedAt)
    .map(({ playtest, ...source }, place) => ({ ...playtest, ...source, number: place + 1 }));
  const everyone = [...new Map(games.flatMap(({ names }) => names).map((seat) => [seat.name, seat])).values()];
  const hiders = new Map<Cell | undefined, (cell: Cell) => Cell>(
    withNames ? [] : games.map(({ number, names }) => [number, nameHider(names, everyone)]),
  );
  const hideAny = withNames ? (cell: Cell): Cell => cell : nameHider([], everyone);
  const word = ({ title, about, columns, rows }: ReportTable): WordedTable => ({
    title: translate(title),
    about: translate(about),
    rows: [columns, ...rows.map((row) => row.map(hiders.get(row[0]) ?? hideAny))].map((row) => row.map(worded)),
  });

  return {
    title: t('Playtest report'),
    caveats: caveatsFor(sources, withNames).map((caveat) => translate(caveat)),
    parts: [...new Map(games.map(({ cover, kit }) => [cover, kit]))].map(([cover, kit]) => {
      const own = games.filter((game) => game.cover === cover);
      const tables = [
        gamesTable(kit, own),
        ...(withNames ? [playersTable(own)] : []),
        ...[tallyTable, answersTable, notesTable].map((table) => table(kit, own)),
        ...(kit.report?.tables(own) ?? []),
        rulingsTable(kit, own),
      ];
      return {
        title: cover.title,
        colour: cover.accent.deep,
        tables: tables.filter(({ rows }) => rows.length).map(word),
        credit: t('{game} is a game by {authors}. This record was kept by Go-Bag, an unofficial companion.', {
          game: cover.title,
          authors: cover.authors,
        }),
      };
    }),
  };
}
