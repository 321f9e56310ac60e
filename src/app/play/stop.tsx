import type { Signal } from '@preact/signals';
import { Hand, Play, Rewind, SkipForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Message, msg, sentences } from '../../engine/message';
import { Button, type IconType, Pressable } from '../../ui/button';
import { DialogExtras } from '../../ui/contexts';
import { Dialog } from '../../ui/dialog';
import { confirmDone } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import { CareCredit, type Limits } from '../dialogs/care-dialog';
import { limitsOf } from './limits';
import type { PlayContext } from './play-context';
import { pressStop } from './press-stop';
import { useUndo } from './undo';

export function StopButton({ stopped }: { stopped: Signal<boolean> }): VNode {
  return (
    <Button quick kind="outline" class="keeps-words stop" icon={Hand} onPress={() => pressStop(stopped)}>
      {t(/* The safety button, which anyone may press to halt the game. */ 'safety::Stop')}
    </Button>
  );
}

interface WayOnProps {
  icon: IconType;
  name: string;
  blocked?: Message;
  onPress(): unknown;
  children: ComponentChildren;
}

const LIMIT_HEADINGS = {
  lines: msg(/* Subjects that the group leaves out. */ 'Our lines'),
  veils: msg(/* Subjects that the group keeps out of sight. */ 'Our veils'),
};

function WayOn({ icon: Icon, name, children, ...press }: WayOnProps): VNode {
  return (
    <Pressable class="choice way-on" {...press}>
      <Icon />
      <b>{name}</b> <span class="muted">{children}</span>
    </Pressable>
  );
}

interface StopCoverProps {
  limits?: Limits;
  onGoOn(): void;
  onClose(): void;
  /** More ways on, after "Go on". */
  children?: ComponentChildren;
}

/** Covers everything. It writes nothing down: the log gets at most an ordinary pause. */
export function StopCover({ limits, onGoOn, onClose, children }: StopCoverProps): VNode {
  return (
    <DialogExtras.Provider value={null}>
      <Dialog
        title={t(/* The game was halted with the safety button. */ 'Stopped')}
        size="full"
        class="stop-cover"
        onClose={onClose}
      >
        <div class="stop-words">
          <Hand />
          <h3 class="sign">{t('Take a breath')}</h3>
          <p>{t('Nobody has to say who pressed it, or why. People come before the game.')}</p>
        </div>
        <div class="tiles">
          <WayOn icon={Play} name={t(/* Goes back to the game. */ 'Go on')} onPress={onGoOn}>
            {t('Once everyone is ready.')}
          </WayOn>
          {children}
        </div>
        {(limits?.lines || limits?.veils) && (
          <div class="tiles">
            {(['lines', 'veils'] as const).map((kind) => (
              <p key={kind} class="panel typed">
                <b class="eyebrow">{translate(LIMIT_HEADINGS[kind])}</b>{' '}
                <bdi>{limits[kind] || t(/* The group has named no lines, or no veils. */ 'None named.')}</bdi>
              </p>
            ))}
          </div>
        )}
        <CareCredit />
      </Dialog>
    </DialogExtras.Provider>
  );
}

export function GameStop({ play, stopped }: { play: PlayContext; stopped: Signal<boolean> }): VNode {
  const { connection, table, kit } = play;
  const { label, undo, question } = useUndo(play);
  const view = table.view.value;
  const playable = table.playable.value;
  const pausedHere = useRef(false);
  const close = (): void => {
    stopped.value = false;
  };

  // Stop must work from any tab, so it brings the game here.
  useLayoutEffect(() => void connection.takeOver(), [connection]);
  // On every change of view, since a rewind can bring a running timer back.
  useLayoutEffect(() => {
    const pause = stopped.peek() && playable && kit.stop.pause?.(view);
    if (!pause) return;
    pausedHere.current = true;
    void table.attempt(pause, { repeatable: true });
  }, [view, playable, table, kit, stopped]);

  const goOn = async (): Promise<void> => {
    close();
    const resume = pausedHere.current && kit.stop.resume?.(table.view.peek());
    if (resume) await table.send(resume);
  };
  const skippable = kit.stop.skip?.(view);
  const halfSet = skippable ? undefined : kit.halfSet?.(table);
  const dropped = skippable ?? halfSet;
  const skip = async (): Promise<void> => {
    if (skippable && !(await table.send(skippable.command))) return;
    await halfSet?.discard();
    close();
    const next = pausedHere.current
      ? msg('Pick the story up after it, and resume the timer when ready.')
      : msg('Pick the story up after it.');
    confirmDone(translate(sentences(dropped ? msg('Skipped.') : msg('Leave that moment out.'), next)));
  };

  return (
    <StopCover limits={limitsOf(play).value} onGoOn={goOn} onClose={close}>
      <WayOn icon={SkipForward} name={t('Skip this')} onPress={skip}>
        {dropped
          ? t(/* {what} is what is on the table now, such as a Challenge or a card. */ 'Drop {what}, at no cost.', {
              what: dropped.what,
            })
          : t('Leave this moment untold. Nothing in the game changes.')}
      </WayOn>
      <WayOn
        icon={Rewind}
        name={t(/* A verb, on a button. */ 'Rewind')}
        blocked={label ? undefined : msg('There is nothing to rewind.')}
        onPress={undo}
      >
        {label
          ? t(/* {step} is a label that also follows “Undo”. */ 'Take back {step}.', { step: label })
          : t('Nothing to take back yet.')}
      </WayOn>
      {question}
    </StopCover>
  );
}
