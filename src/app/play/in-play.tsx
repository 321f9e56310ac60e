import { useSignal } from '@preact/signals';
import { CircleHelp, History, Menu } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { sentences } from '../../engine/message';
import { LiveEffects } from '../../parts/live-effects';
import { OpenDebrief } from '../../parts/report';
import { holdScreenAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/button';
import { Covered, DialogExtras, DialogGuide } from '../../ui/contexts';
import { ErrorBoundary } from '../../ui/error-boundary';
import { announce } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { t } from '../../ui/translate';
import { useGameLook } from '../accent';
import { NoteButton, Notepad } from '../report/jotting';
import { KnockStrip } from '../screens/knocks';
import { Coaching } from './coaching';
import { GameDialog } from './game-dialog';
import { noteLimits } from './limits';
import type { GameDialogName } from './menu-dialog';
import type { InPlayProps } from './play-context';
import { Replay } from './replay';
import { SlotWarning, TimeLeft } from './slot';
import { Stage } from './stage';
import { GameStop, StopButton } from './stop';
import { FinishedStrip, ReadOnlyStrip } from './strips';
import { UndoRedo } from './undo';

function Effects({ play: { kit, table } }: InPlayProps): VNode | null {
  return table.playable.value ? <LiveEffects table={table} kit={kit} /> : null;
}

function DialogStatus({ play: { kit, table } }: InPlayProps): VNode | null {
  return kit.DialogStatus && !table.frame.value.finished ? <kit.DialogStatus table={table} /> : null;
}

export function InPlay({ play }: InPlayProps): VNode {
  const { table, cover } = play;
  const dialog = useSignal<GameDialogName | undefined>(undefined);
  /** The entry that replay began at. */
  const replayFrom = useSignal<number | undefined>(undefined);
  const stoppedHere = useSignal(false);
  const stopped = play.screens?.stopped ?? stoppedHere;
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
  useEffect(() => table.frame.subscribe(({ lines }) => lines.length && announce(sentences(...lines))), [table]);
  // Something that happens at the table, such as the siren, outranks a look at the past.
  useEffect(
    () =>
      table.tabletTurn.subscribe(() => {
        replayFrom.value = undefined;
      }),
    [table, replayFrom],
  );
  // A line or a veil that was typed just before a reload must reach the log too. Another tab may still be typing it.
  useEffect(() => void (table.playable.peek() && noteLimits(play)), [play, table]);

  const statusAndStop = useMemo(
    () => (
      <>
        <ErrorBoundary>
          <DialogStatus play={play} />
        </ErrorBoundary>
        <StopButton stopped={stopped} />
      </>
    ),
    [play, stopped],
  );
  const extras = useMemo(
    () => (
      <>
        <NoteButton play={play} />
        {statusAndStop}
      </>
    ),
    [play, statusAndStop],
  );
  const openDebrief = useMemo(() => (play.lessonStrip ? undefined : () => open('debrief')), [play]);

  return (
    <DialogExtras.Provider value={extras}>
      {replayFrom.value === undefined ? (
        <>
          <header class="top-bar game-bar">
            <Button kind="ghost" icon={Menu} aria-label={t('Menu')} onPress={() => open('menu')} />
            <h1 class="sign one-line">{cover.title}</h1>
            <TimeLeft play={play} onOpen={() => open('landing')} />
            <UndoRedo play={play} />
            <Button kind="ghost" class="history-button" icon={History} onPress={() => open('history')}>
              {t('History')}
            </Button>
            <NoteButton play={play} />
            <Button
              kind="ghost"
              icon={CircleHelp}
              aria-label={t('Rules for this screen')}
              onPress={() => open('rules')}
            />
            <StopButton stopped={stopped} />
          </header>
          <main class="page-body">
            <ReadOnlyStrip play={play} />
            {play.screens && <KnockStrip screens={play.screens} />}
            <SlotWarning play={play} onOpen={() => open('landing')} />
            <ErrorBoundary>
              {play.lessonStrip ?? <FinishedStrip play={play} onChronicle={() => open('chronicle')} />}
              {play.kit.Coach && !play.lessonStrip && <Coaching play={play} />}
            </ErrorBoundary>
            <Covered.Provider value={stopped.value}>
              <DialogGuide.Provider value={play.lessonStrip}>
                <OpenDebrief.Provider value={openDebrief}>
                  <Stage play={play} table={table} />
                </OpenDebrief.Provider>
              </DialogGuide.Provider>
            </Covered.Provider>
          </main>
        </>
      ) : (
        <Replay play={play} from={replayFrom.value} stopped={stopped} onLeave={() => replay()} />
      )}
      <ErrorBoundary>
        <Effects play={play} />
      </ErrorBoundary>
      {dialog.value !== undefined && (
        <DialogGuide.Provider value={play.lessonStrip}>
          <GameDialog key={dialog.value} play={play} name={dialog.value} onOpen={open} onReplay={replay} />
        </DialogGuide.Provider>
      )}
      <DialogExtras.Provider value={statusAndStop}>
        <Notepad play={play} />
      </DialogExtras.Provider>
      {stopped.value && <GameStop play={play} stopped={stopped} />}
    </DialogExtras.Provider>
  );
}
