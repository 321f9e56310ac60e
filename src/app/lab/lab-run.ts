import { type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../engine/numbers';
import { type Runner, runnersFor, runPlan } from '../../lab/run';
import { emptyTally, type Plan, type Tally } from '../../lab/tally';
import { playHere } from './lab-kits';
import { WORKER_URL } from './worker-url';

const REDRAW_MS = 250;
const MOST_WORKERS = 8;

export interface LabRun {
  plan: Plan;
  progress: ReadonlySignal<{ tally: Tally; running: boolean; failure?: string }>;
  /** Keeps the figures of the games so far. */
  cancel(): void;
}

function inWorker(url: string, until: AbortSignal): Runner {
  const worker = new Worker(url, { type: 'module' });
  until.addEventListener('abort', () => worker.terminate());
  return (batch) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message = 'the worker did not load' }) => reject(new Error(message));
      worker.postMessage(batch);
    });
}

/** Lets the page draw and take taps between batches. */
const inPage: Runner = async (batch) => {
  await new Promise((next) => setTimeout(next));
  return playHere(batch);
};

function runnersOf(plan: Plan, until: AbortSignal): Runner[] {
  const url = WORKER_URL;
  if (!url) return [inPage];
  // One core is left for the page.
  const cores = clamp((navigator.hardwareConcurrency || 2) - 1, 1, MOST_WORKERS);
  return Array.from({ length: runnersFor(plan, cores) }, () => inWorker(url, until));
}

export function startRun(plan: Plan): LabRun {
  const stop = new AbortController();
  let tally = emptyTally(plan);
  let drawnAt = 0;
  const progress = signal<LabRun['progress']['value']>({ tally, running: true });
  function end(failure?: string): void {
    if (stop.signal.aborted) return;
    stop.abort();
    progress.value = { tally, running: false, failure };
  }
  function show(soFar: Tally): void {
    tally = soFar;
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    progress.value = { tally, running: true };
  }
  runPlan(plan, runnersOf(plan, stop.signal), show, stop.signal).then(
    () => end(),
    (error: Error) => end(error.message),
  );
  return { plan, progress, cancel: () => end() };
}
