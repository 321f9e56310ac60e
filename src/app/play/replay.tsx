import { type Signal, signal, useSignal, useSignalEffect } from '@preact/signals';
import { GitBranch, Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { connectReplay, type ReplayConnection } from '../../client/replay';
import { createTable, type Table } from '../../client/table';
import { useAnswer } from '../../client/use-answer';
import { Values } from '../../client/values';
import type { HistoryItem } from '../../engine/history';
import { msg, sentences } from '../../engine/message';
import { closeOnBack } from '../../platform/back-button';
import { Button } from '../../ui/button';
import { Confirm, openDialogs } from '../../ui/dialog';
import { rich } from '../../ui/rich';
import { t } from '../../ui/translate';
import { StepBackArrow, StepForwardArrow } from '../arrows';
import { enterOrTell } from '../opening';
import { NoteButton } from '../report/jotting';
import { feedback, type PlayContext } from './play-context';
import { Stage } from './stage';
import { StopButton } from './stop';

const BEAT_MS = 1800;

interface Reel {
  moments: HistoryItem[];
  /** Which of the moments is shown. */
  place: Signal<number>;
}

function Caption({ moments, place }: Reel): VNode {
  const moment = moments[place.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long line
    <section class="replay-caption" aria-live="polite" tabIndex={0}>
      <p key={moment?.seq}>
        {moment &&
          rich(/* A heading such as “Day 3”, and then what happened. */ '<b>{chapter}.</b> {lines}', {
            chapter: moment.chapter,
            lines: sentences(...moment.lines),
          })}
      </p>
    </section>
  );
}

function Transport({ moments, place }: Reel): VNode {
  const playing = useSignal(false);
  const last = moments.length - 1;
  const moveTo = (to: number, keepPlaying = false): void => {
    place.value = Math.max(0, Math.min(last, to));
    playing.value = keepPlaying && to < last;
  };
  useSignalEffect(() => {
    if (!playing.value || openDialogs.value.length) return undefined;
    const beat = setInterval(() => moveTo(place.peek() + 1, true), BEAT_MS);
    return () => clearInterval(beat);
  });
  const at = place.value;
  return (
    <>
      <Button
        quick
        icon={StepBackArrow}
        aria-label={t('Step back')}
        blocked={at === 0 ? msg('This is the beginning.') : undefined}
        onPress={() => moveTo(place.peek() - 1)}
      />
      <Button
        quick
        icon={playing.value ? Pause : Play}
        aria-label={playing.value ? t('Hold the replay') : t(/* Runs the replay by itself. */ 'Play through')}
        onPress={() => (playing.value ? moveTo(at) : moveTo(at === last ? 0 : at, true))}
      />
      <Button
        quick
        class="step-forward"
        icon={StepForwardArrow}
        aria-label={t('Step forward')}
        blocked={at === last ? msg('This is the latest step.') : undefined}
        onPress={() => moveTo(place.peek() + 1)}
      />
      <input
        type="range"
        aria-label={t(/* A slider through the replay. */ 'Moment')}
        aria-valuetext={t('Step {step} of {steps}, {chapter}', {
          step: at + 1,
          steps: moments.length,
          chapter: moments[at]?.chapter ?? '',
        })}
        max={last}
        value={at}
        onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

interface ReplayProps {
  play: PlayContext;
  from: number;
  stopped: Signal<boolean>;
  onLeave(): void;
  /** The words of the button that leaves a game which cannot be noted or played on from, such as one of the lab's. */
  onlyWayOut?: string;
}

interface Loaded extends Reel {
  past: ReplayConnection;
  table: Table;
}

async function load({ connection }: PlayContext, from: number): Promise<Loaded> {
  const moments = (await connection.history()).filter(({ undone }) => !undone);
  const place = Math.max(
    0,
    moments.findLastIndex(({ seq }) => seq <= from),
  );
  const past = await connectReplay(connection, moments[place]?.seq ?? 0);
  return { moments, place: signal(place), past, table: createTable(past, new Values(), feedback) };
}

export function Replay(props: ReplayProps): VNode | null {
  const loaded = useAnswer(() => load(props.play, props.from), [props.play, props.from]);
  return loaded ? <LoadedReplay {...props} {...loaded} /> : null;
}

function LoadedReplay({
  play,
  stopped,
  onLeave,
  onlyWayOut,
  moments,
  place,
  past,
  table,
}: ReplayProps & Loaded): VNode {
  const reel = { moments, place };
  useLayoutEffect(() => place.subscribe((at) => void past.seek(moments[at]?.seq ?? 0)), [place, past, moments]);
  const branching = useSignal(false);
  const ask = (asking: boolean): void => {
    branching.value = asking;
  };
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    bar.current?.querySelector<HTMLElement>('.step-forward')?.focus();
    return closeOnBack(onLeave);
  }, []);

  return (
    <>
      <header class="top-bar replay-bar">
        <h1 class="sign">
          {t(/* A noun: a look at earlier moments of the game. */ 'Replay')}{' '}
          <small class="eyebrow">{t('Read-only')}</small>
        </h1>
        <Caption {...reel} />
        {!onlyWayOut && <NoteButton play={play} at={() => table.replayedAt.peek()} />}
        <StopButton stopped={stopped} />
      </header>
      <main class="page-body replay">
        <Stage play={play} table={table} />
      </main>
      <footer class="replay-controls" ref={bar}>
        <Transport {...reel} />
        {!play.lessonStrip && !onlyWayOut && (
          <Button icon={GitBranch} onPress={() => ask(true)}>
            {t('Play on from here')}
          </Button>
        )}
        <Button kind="main" onPress={onLeave}>
          {onlyWayOut ?? t('Back to now')}
        </Button>
      </footer>
      {branching.value && (
        <Confirm
          title={t('Play on from here?')}
          action={t('Make the new game')}
          onConfirm={() => enterOrTell(play.connection.branch(past.frame.peek().seq))}
          onClose={() => ask(false)}
        >
          <p>{t('This makes a new game from this moment. The first one stays as it is, and can still be played.')}</p>
          {!table.frame.value.finished && (
            <p class="problem">
              {t(
                'This game is still running. The new one has the same secrets and the same luck, and can expose them. A line in this game’s history will say that it was made.',
              )}
            </p>
          )}
        </Confirm>
      )}
    </>
  );
}
