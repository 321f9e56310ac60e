import { useSignal } from '@preact/signals';
import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../../client/use-answer';
import { type HistoryItem, inChapters } from '../../engine/history';
import { sentences } from '../../engine/message';
import { Button, Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { t, translate } from '../../ui/translate';
import { clockTime } from '../../ui/when';
import type { PlayContext } from './play-context';

const PAGE = 200;

interface HistoryDialogProps {
  play: PlayContext;
  onReplay(seq: number): void;
  onClose(): void;
}

function Line({ moment, onReplay }: { moment: HistoryItem; onReplay(seq: number): void }): VNode {
  const time = <small class="muted">{clockTime(moment.at)}</small>;
  const words = translate(sentences(...moment.lines));
  return (
    <li>
      {moment.undone ? (
        <p class="moment muted">
          {time}
          <span>
            <s>{words}</s> <b class="eyebrow">{t(/* Marks a step that was undone. */ 'Taken back')}</b>
          </span>
        </p>
      ) : (
        <Pressable class="moment" onPress={() => onReplay(moment.seq)}>
          {time} <span>{words}</span>
        </Pressable>
      )}
    </li>
  );
}

export function HistoryDialog(props: HistoryDialogProps): VNode | null {
  const { connection } = props.play;
  const moments = useAnswer(connection.history, [connection.frame.value]);
  return moments ? <History {...props} moments={moments} /> : null;
}

function History({ moments, onReplay, onClose }: HistoryDialogProps & { moments: HistoryItem[] }): VNode {
  const most = useSignal(PAGE);
  const end = useRef<HTMLDivElement>(null);
  // After the dialog's own effect has opened it.
  useLayoutEffect(() => end.current?.scrollIntoView({ block: 'end' }), []);
  const showEarlier = (): void => {
    most.value += PAGE;
  };
  return (
    <Dialog
      title={t(/* All that has happened in this game. */ 'History')}
      size="wide"
      class="dialog-tall"
      onClose={onClose}
      actions={
        <>
          <p class="muted dialog-hint">{t('Tap a line to see the table as it stood.')}</p>
          <Button big icon={Play} onPress={() => onReplay(0)}>
            {t('Replay from the start')}
          </Button>
        </>
      }
    >
      {moments.length > most.value && <Button onPress={showEarlier}>{t('Show earlier lines')}</Button>}
      {inChapters(moments.slice(-most.value)).map((chapter) => (
        <section key={chapter.moments.at(-1)?.seq} class="chapter">
          <h3 class="figure">{translate(chapter.title)}</h3>
          <ol>
            {chapter.moments.map((moment) => (
              <Line key={moment.seq} moment={moment} onReplay={onReplay} />
            ))}
          </ol>
        </section>
      ))}
      <div ref={end} />
    </Dialog>
  );
}
