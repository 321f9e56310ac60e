import type { LabKit } from '../../engine/bots';
import { byId, required } from '../../engine/lookup';
import { type Batch, playBatch, type Tally } from '../../lab/tally';

export const LAB_KITS = Object.values(
  import.meta.glob<LabKit>('../../games/*/bots/lab-kit.ts', { eager: true, import: 'labKit' }),
);

export function labKitOf(game: string): LabKit {
  return required(byId(LAB_KITS, game), 'a game');
}

export const playHere = (batch: Batch): Tally => playBatch(labKitOf(batch.plan.game), batch);
