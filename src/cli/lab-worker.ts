import { parentPort } from 'node:worker_threads';
import { byId, required } from '../engine/game';
import { type Batch, playBatch } from '../lab/tally';
import { LAB_KITS } from './lab-kits';

parentPort?.on('message', (batch: Batch) => {
  const kit = byId(LAB_KITS, batch.plan.game);
  parentPort?.postMessage(playBatch(required(kit, 'a game'), batch));
});
