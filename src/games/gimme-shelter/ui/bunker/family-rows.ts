import type { Household } from '../../rules/view';

/** What a tablet on its side has room for. */
const MOST_ROWS = 5;

type Sized = Pick<Household, 'family'> & { members: readonly unknown[] };

/** The Prepper first, and then the largest families, each in the first row that has room for it. */
function rowsOf<Home extends Sized>(homes: readonly Home[], across: number): Home[][] {
  const rank = ({ family, members }: Home): number => (family ? members.length : Number.MAX_SAFE_INTEGER);
  const rows: Home[][] = [];
  for (const home of homes.toSorted((a, b) => rank(b) - rank(a))) {
    const row = rows.find((others) => [...others, home].flatMap(({ members }) => members).length <= across);
    if (row) row.push(home);
    else rows.push([home]);
  }
  // Rows can stand in any order, so they follow the families' letters as far as they can.
  const earliest = (row: Home[]): number => Math.min(...row.map((home) => homes.indexOf(home)));
  return rows.toSorted((a, b) => earliest(a) - earliest(b));
}

/** How many tiles stand side by side, and the order of families that fills those rows. */
export function arranged<Home extends Sized>(homes: readonly Home[]): { across: number; order: Home[] } {
  const people = homes.flatMap(({ members }) => members).length;
  const usual = people > 8 ? 4 : Math.min(2, people - 1) || 1;
  const height = (across: number): number =>
    rowsOf(homes, across).reduce((lines, [first]) => lines + Math.ceil((first?.members.length ?? 0) / across), 0);
  const across = [usual, 5, 6].find((tiles) => height(tiles) <= MOST_ROWS) ?? usual;
  return { across, order: rowsOf(homes, across).flat() };
}
