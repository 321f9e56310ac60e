import type { LabKit } from '../engine/bots';

export const LAB_KITS = Object.values(
  import.meta.glob<LabKit>('../games/*/bots/lab-kit.ts', { eager: true, import: 'labKit' }),
);
