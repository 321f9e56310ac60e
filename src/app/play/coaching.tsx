import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isNewTable } from '../../host/shelf';
import { isCoached } from '../../parts/lesson/coach';
import { useShelf } from '../use-shelf';
import type { InPlayProps } from './play-context';

/** The game's coach, for a table that gets one. */
export function Coaching({ play: { id, kit, cover, table } }: InPlayProps): VNode | null {
  const { rows } = useShelf();
  const newTable = useMemo(() => isNewTable(rows ?? [], id), [rows, id]);
  return kit.Coach && table.playable.value && isCoached(cover.id, newTable) ? <kit.Coach table={table} /> : null;
}
