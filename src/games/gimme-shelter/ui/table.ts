import type { Table } from '../../../client/table';
import type { Command } from '../rules/game';
import type { View } from '../rules/view';

export const GAME = 'gimme-shelter';

export type ShelterTable = Table<Command, View>;

export interface AtTable {
  table: ShelterTable;
}

export interface InDialog extends AtTable {
  onClose(): void;
}
