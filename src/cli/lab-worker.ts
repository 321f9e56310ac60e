import { parentPort } from 'node:worker_threads';
import { required } from '../engine/game';
import { type Batch, playBatch } from '../lab/tally';
import { LAB_KITS } from './lab-kits';

parentPort?.on('message', (batch: Batch) => {
  const kit = LAB_KITS.find(({ id }) => id === batch.plan.game);
  parentPort?.postMessage(playBatch(required(kit, 'a game'), batch));
});
