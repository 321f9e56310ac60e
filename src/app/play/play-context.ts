import type { VNode } from 'preact';
import type { CommitFeedback, Table } from '../../client/table';
import type { Values } from '../../client/values';
import type { TabletConnection } from '../../host/tablet-connection';
import type { GameCover, GameKit } from '../../parts/kit';
import { showError } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import type { MoreScreens } from '../screens/more-screens';

export const feedback: CommitFeedback = { onCommit: guardTaps, onRefusal: ({ reason }) => showError(reason) };

/** Everything that the app's own screens have of an open game. */
export interface PlayContext {
  id: string;
  connection: TabletConnection;
  table: Table;
  drafts: Values;
  kit: GameKit;
  cover: GameCover;
  /** A lesson has none. */
  screens?: MoreScreens;
  /** Only a lesson has one. A lesson is never saved, so nothing offers to export it or to make a game from it. */
  lessonStrip?: VNode;
}

export interface InPlayProps {
  play: PlayContext;
}
