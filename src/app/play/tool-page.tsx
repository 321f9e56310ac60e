import type { VNode } from 'preact';
import type { GameCover, GameKit } from '../../table/kit';
import { Lobby } from './lobby';

export function ToolPage({ cover, kit }: { cover: GameCover; kit: GameKit }): VNode {
  return (
    <Lobby cover={cover} title={cover.tool?.name ?? cover.title}>
      {kit.Tool && <kit.Tool />}
    </Lobby>
  );
}
