import type { Plugin } from 'vite';

const WORKER = 'src/app/lab/worker.ts';

/**
 * Builds the lab's worker as one more entry of the app, so that it imports the chunks that hold the rules. Vite's own
 * workers are bundled apart, and would put a second copy of both games in the precache.
 */
export const labWorker: Plugin = {
  name: 'lab-worker',
  load(id) {
    if (!id.endsWith('/src/app/lab/worker-url.ts')) return undefined;
    if (this.environment.mode === 'dev') return `export const WORKER_URL = '/${WORKER}';`;
    const chunk = this.emitFile({ type: 'chunk', id: id.replace('worker-url.ts', 'worker.ts'), name: 'lab-worker' });
    return `export const WORKER_URL = import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};
