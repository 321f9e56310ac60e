import type { ComponentChildren, VNode } from 'preact';
import { listed } from '../engine/message';
import type { GameRow } from '../storage/database';
import { t, translate } from '../ui/translate';
import { ago } from '../ui/when';
import { accentOf } from './accent';
import { coverOf } from './covers';
import { kits } from './kits';

interface GameLineProps {
  row: GameRow;
  /** In place of when it was last played. */
  when?: string;
  children: ComponentChildren;
}

/** The id of a line's title, by which its buttons say which game they are for. */
export function titleId(row: GameRow): string {
  return `title-${encodeURIComponent(row.id)}`;
}

/** One stored game: who played, when, and how far. */
export function GameLine({ row, when, children }: GameLineProps): VNode {
  const cover = coverOf(row.game);
  // A title may be one of a game's ideas, which has no words until that game has loaded, just after home.
  const title = translate(row.title);
  const early = cover && title.includes('§') && !kits.value[cover.id];
  return (
    <li class="game-line accented" style={accentOf(cover)}>
      {cover && <cover.Icon class="game-line-icon" />}
      <div class="game-line-words">
        <p class="one-line" id={titleId(row)}>
          <bdi>{early ? cover.title : title}</bdi> {row.subtitle && <bdi>· {translate(row.subtitle)} </bdi>}
          {row.sample && <span class="eyebrow">{t(/* Marks a ready-made game to try things in. */ 'Sample')}</span>}
        </p>
        <p class="one-line muted">
          {translate(row.progress)} · <bdi>{translate(listed(row.players, 4))}</bdi>
        </p>
      </div>
      <p class="game-line-when muted">{when ?? ago(row.playedAt)}</p>
      <div class="game-line-actions">{children}</div>
    </li>
  );
}
