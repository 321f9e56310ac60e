import { type Batch, emptyTally, merge, type Plan, type Tally } from './tally';

export const MOST_GAMES = 1_000_000;
/** Small enough for steady progress and a quick Cancel, and large enough that messages cost nothing. */
const BATCH = 20;

/** Plays one batch at a time, in a worker or wherever else. */
export type Runner = (batch: Batch) => Promise<Tally>;

/** How many runners a plan can keep busy, on this many cores. */
export const runnersFor = ({ games }: Plan, cores: number): number => Math.min(cores, Math.ceil(games / BATCH));

/** Shares a plan's games among the runners. Once `signal` aborts, no more are handed out or counted. */
export async function runPlan(
  plan: Plan,
  runners: readonly Runner[],
  onProgress?: (soFar: Tally) => void,
  signal?: AbortSignal,
): Promise<Tally> {
  const tally = emptyTally(plan);
  let next = 0;
  async function keepBusy(run: Runner): Promise<void> {
    while (next < plan.games) {
      const from = next;
      next = Math.min(plan.games, from + BATCH);
      const played = await run({ plan, from, to: next });
      if (signal?.aborted) return;
      merge(tally, played);
      onProgress?.(tally);
    }
  }
  await Promise.all(runners.map(keepBusy));
  return tally;
}
