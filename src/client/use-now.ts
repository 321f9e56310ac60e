import { useEffect, useReducer } from 'preact/hooks';
import { everySecond } from '../engine/ticks';
import type { Table } from './table';

/** The table's time. Its component is drawn again at each whole second before the deadline, so keep that one small. */
export function useNow(table: Pick<Table, 'now' | 'replayedAt'>, deadline: number | undefined): number {
  const replayedAt = table.replayedAt.value;
  const [, redraw] = useReducer((_: number, now: number) => now, 0);
  const running = replayedAt === undefined ? deadline : undefined;
  useEffect(() => (running === undefined ? undefined : everySecond(running, redraw, table.now)), [running, table]);
  return replayedAt ?? table.now();
}
