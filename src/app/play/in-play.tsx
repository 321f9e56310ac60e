import { useSignal } from '@preact/signals';
import { CircleHelp, History, Menu } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { linesOf } from '../../engine/history';
import { holdScreenAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/button';
import { DialogExtras } from '../../ui/contexts';
import { announce } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { useGameLook } from '../accent';
import { GameDialog, type GameDialogName } from './game-dialog';
import { Replay } from './replay';
import { followed, type Sitting } from './sitting';
import { SlotWarning } from './slot';
import { Quietly, Stage } from './stage';
import { GameStop, StopButton } from './stop';
import { FinishedStrip, ReadOnlyStrip } from './strips';
import { UndoRedo } from './undo';

function Watch({ sitting: { kit, table } }: { sitting: Sitting }): VNode | null {
  return kit.Watch && table.playable.value ? <kit.Watch table={table} /> : null;
}

function Glance({ sitting }: { sitting: Sitting }): VNode | null {
  const { kit, table } = sitting;
  return kit.Glance && !followed(sitting).log.row.finished ? <kit.Glance table={table} /> : null;
}

export function InPlay({ sitting }: { sitting: Sitting }): VNode {
  const { game, table, cover } = sitting;
  const dialog = useSignal<GameDialogName | undefined>(undefined);
  /** The entry that replay began at. */
  const replayFrom = useSignal<number | undefined>(undefined);
  const stopped = useSignal(false);
  const open = (name?: GameDialogName): void => {
    dialog.value = name;
  };
  const replay = (seq?: number): void => {
    guardTaps();
    open();
    replayFrom.value = seq;
  };

  useGameLook(cover);
  useEffect(holdScreenAwake, []);
  useEffect(
    () =>
      game.onEntry(({ seq, track }) => {
        // Something happened at the table, such as the siren, and it outranks a look at the past.
        if (track === 'rules') replayFrom.value = undefined;
        const step = game.timeline.steps[seq];
        const lines = step ? linesOf(game.rules, step, 'room') : [];
        if (lines.length) announce(lines.join(' '));
      }),
    [game, replayFrom],
  );

  const extras = useMemo(
    () => (
      <>
        <Quietly>
          <Glance sitting={sitting} />
        </Quietly>
        <StopButton stopped={stopped} />
      </>
    ),
    [sitting, stopped],
  );

  return (
    <DialogExtras.Provider value={extras}>
      {replayFrom.value === undefined ? (
        <>
          <header class="top-bar game-bar">
            <Button kind="ghost" icon={Menu} aria-label="Menu" onPress={() => open('menu')} />
            <h1 class="sign">{cover.title}</h1>
            <UndoRedo sitting={sitting} />
            <Button kind="ghost" icon={History} onPress={() => open('history')}>
              History
            </Button>
            <Button kind="ghost" icon={CircleHelp} aria-label="Rules for this screen" onPress={() => open('rules')} />
            <StopButton stopped={stopped} />
          </header>
          <main class="page-body">
            <ReadOnlyStrip sitting={sitting} />
            <SlotWarning sitting={sitting} />
            <Quietly>
              <FinishedStrip sitting={sitting} onChronicle={() => open('chronicle')} />
            </Quietly>
            <Stage sitting={sitting} table={table} />
          </main>
        </>
      ) : (
        <Replay sitting={sitting} from={replayFrom.value} stopped={stopped} onLeave={() => replay()} />
      )}
      <Quietly>
        <Watch sitting={sitting} />
      </Quietly>
      {dialog.value !== undefined && (
        <GameDialog key={dialog.value} sitting={sitting} name={dialog.value} onOpen={open} onReplay={replay} />
      )}
      {stopped.value && <GameStop sitting={sitting} stopped={stopped} />}
    </DialogExtras.Provider>
  );
}
