import type { Table } from '../../../client/table';
import type { Command } from '../rules/game';
import type { View } from '../rules/view';

export type GameTable = Table<Command, View>;

export interface AtTable {
  table: GameTable;
}

export interface Closable extends AtTable {
  onClose(): void;
}

/** The props of a dialog about one thing, such as a character or a Danger. */
export interface Subject extends Closable {
  id: string;
}
