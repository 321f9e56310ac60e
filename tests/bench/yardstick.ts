import { median, ms, report } from './measuring';

/** What the yardstick takes on the machine of docs/performance.md, at rest. Targets in ms are meant for that machine. */
const AT_REST_MS = 40;

/** Runs in the page, or in Node: a fixed piece of work, and the time that it takes just now. */
export function yardstick() {
  const work = () => {
    const rows = Array.from({ length: 2000 }, (_, at) => ({ at, name: `row ${(at * 7919) % 2000}` }));
    JSON.parse(JSON.stringify(rows)).sort((a, b) => (a.name < b.name ? -1 : 1));
  };
  // The first runs are spent compiling.
  for (let run = 0; run < 5; run++) work();
  const start = performance.now();
  for (let run = 0; run < 20; run++) work();
  return performance.now() - start;
}

/** Reports a time in yardsticks that were taken in turn with it, so that a slow or busy machine moves both. */
export function reportTime(what, time, yardsticks, mostMs) {
  const yard = median(yardsticks);
  report(what, time / yard, mostMs / AT_REST_MS, 'yd', `${ms(time)}, for ${mostMs} ms; a yardstick took ${ms(yard)}`);
}
