/** `tooling/lab-worker.ts` puts the address of the built `worker.ts` here. The single file has no worker. */
export const WORKER_URL: string | undefined = undefined;
