import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Runner, runnersFor, runPlan } from '../lab/run';
import { fail } from './fail';
import { LAB_HELP, readLabRequest, WrongArgument } from './lab-arguments';
import { FORMATS } from './lab-output';

const BAR = 30;

/** Only a terminal gets one, on the error stream, so that piped output stays clean. */
function showProgress(done: number, games: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.floor((BAR * done) / games)).padEnd(BAR, '.');
  process.stderr.cursorTo(0);
  if (done < games) process.stderr.write(`[${bar}] ${done} of ${games} games`);
  process.stderr.clearLine(1);
}

function runnerOn(thread: Worker): Runner {
  return async (batch) => {
    thread.postMessage(batch);
    const [tally] = await once(thread, 'message');
    return tally;
  };
}

/** `go-bag lab`. `workerFile` is the built `lab-worker.ts`. */
export async function lab(args: string[], workerFile: URL): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(LAB_HELP);
  try {
    const { kit, plan, workers, format } = readLabRequest(args);
    const threads = Array.from({ length: runnersFor(plan, workers) }, () => new Worker(workerFile));
    const tally = await runPlan(plan, threads.map(runnerOn), ({ games }) => showProgress(games, plan.games));
    await Promise.all(threads.map((thread) => thread.terminate()));
    console.log(FORMATS[format](kit, plan, tally));
  } catch (error) {
    if (!(error instanceof WrongArgument)) throw error;
    fail(`${error.message} See "go-bag lab --help".`);
  }
}
