import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { createTable } from '../../client/table';
import { Values } from '../../client/values';
import type { Entry } from '../../engine/entry';
import { Timeline } from '../../engine/timeline';
import { hostInMemory } from '../../host/in-memory';
import type { GameCover, GameKit } from '../../parts/kit';
import { t } from '../../ui/translate';
import { useGameLook } from '../accent';
import { feedback, type PlayContext } from '../play/play-context';
import { Replay } from '../play/replay';
import { StopCover } from '../play/stop';

interface LabReplayProps {
  cover: GameCover;
  kit: GameKit;
  entries: Entry[];
  onLeave(): void;
}

/** One of the bots' games, on the real screens. It is hosted in memory, and leaves nothing in the library. */
export function LabReplay({ cover, kit, entries, onLeave }: LabReplayProps): VNode {
  const play = useMemo((): PlayContext => {
    const timeline = new Timeline(kit.rules, entries);
    const { game, connection } = hostInMemory(cover.id, kit.rules, { entries, timeline });
    const drafts = new Values();
    return { id: game.id, connection, table: createTable(connection, drafts, feedback), drafts, kit, cover };
  }, [cover, kit, entries]);
  useLayoutEffect(() => () => void play.connection.close(), [play]);
  useGameLook(cover);
  const stopped = useSignal(false);
  const goOn = (): void => {
    stopped.value = false;
  };
  return (
    <>
      <Replay play={play} from={0} stopped={stopped} onLeave={onLeave} onlyWayOut={t('Back to the lab')} />
      {stopped.value && <StopCover onGoOn={goOn} onClose={goOn} />}
    </>
  );
}
