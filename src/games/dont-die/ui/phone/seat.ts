import type { AtTable } from '../at-table';

export interface AtSeat extends AtTable {
  player: string;
}
