import type { LabKit } from '../../engine/bots';
import { required } from '../../engine/required';
import { type Batch, playBatch, type Tally } from '../../lab/tally';

export const LAB_KITS = Object.values(
  import.meta.glob<LabKit>('../../games/*/bots/lab-kit.ts', { eager: true, import: 'labKit' }),
);

export function labKitOf(game: string): LabKit {
  return required(
    LAB_KITS.find(({ id }) => id === game),
    'a game',
  );
}

export const playHere = (batch: Batch): Tally => playBatch(labKitOf(batch.plan.game), batch);
