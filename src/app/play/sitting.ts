import { required } from '../../engine/game';
import type { GameCover, GameKit } from '../../table/kit';
import { liveTable, type TableHost } from '../../table/live-table';
import type { OpenGame } from '../../table/open-game';
import type { Table } from '../../table/table';
import { tell } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { coverOf } from '../covers';

export const host: TableHost = { onCommit: guardTaps, onRefusal: ({ reason }) => tell(reason) };

/** An open game with everything that the app's own screens need of it. */
export interface Sitting {
  game: OpenGame;
  table: Table;
  kit: GameKit;
  cover: GameCover;
}

export function sitDown(game: OpenGame, kit: GameKit): Sitting {
  return { game, kit, table: liveTable(game, host), cover: required(coverOf(game.log.row.game), 'a game') };
}

/** The open game, for a component that must be drawn again when its state or its notes change. */
export function followed({ game }: Sitting): OpenGame {
  game.changes.state.value;
  game.changes.notes.value;
  return game;
}
