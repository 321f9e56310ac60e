import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isCoached } from '../../parts/lesson/coach';
import type { GameRow } from '../../storage/database';
import { useShelf } from '../use-shelf';
import type { InPlayProps } from './play-context';

/** Whether someone in this game has played no earlier game of its kind on this device. A sample is nobody's game. */
function isNewTable(rows: readonly GameRow[], id: string): boolean {
  const played = rows.filter((row) => !row.sample && row.deletedAt === undefined);
  const own = played.find((row) => row.id === id);
  if (!own) return false;
  const earlier = played.filter(({ game, startedAt }) => game === own.game && startedAt < own.startedAt);
  const known = new Set(earlier.flatMap(({ players }) => players));
  return own.players.some((name) => !known.has(name));
}

/** The game's coach, for a table that gets one. */
export function Coaching({ play: { id, kit, cover, table } }: InPlayProps): VNode | null {
  const { rows } = useShelf();
  const newTable = useMemo(() => isNewTable(rows ?? [], id), [rows, id]);
  return kit.Coach && table.playable.value && isCoached(cover.id, newTable) ? <kit.Coach table={table} /> : null;
}
