import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs the built command on this machine alone, on a free port unless one is given. */
export async function runGoBag(port = 0, ...flags) {
  const child = spawn(process.execPath, ['bin/go-bag.js', '--port', String(port), ...flags]);
  const [printed] = await once(child.stdout, 'data');
  const taken = Number(String(printed).match(/:(\d+)\//)[1]);
  return {
    pid: child.pid,
    port: taken,
    url: `http://127.0.0.1:${taken}/`,
    stop: () => child.kill() && once(child, 'exit'),
  };
}
