import './jotting.css';
import { signal, useSignal } from '@preact/signals';
import { NotebookPen, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { runCommit } from '../../client/table';
import { useAnswer } from '../../client/use-answer';
import { LIMITS } from '../../engine/limits';
import { msg } from '../../engine/message';
import { noteJotted } from '../../engine/notes';
import type { Jotting } from '../../engine/playtest';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { coverSecrets } from '../../ui/hold-to-reveal';
import { confirmDone } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import { clockTime } from '../../ui/when';
import { feedback, type InPlayProps } from '../play/play-context';
import { beginNote, keepAnswers, keepNote, noteDraft } from './unsent';

const isOpen = signal(false);

function close(): void {
  isOpen.value = false;
}

/** `at` is the moment that replay shows. A lesson is never saved, so it takes no notes. */
export function NoteButton({ play, at }: InPlayProps & { at?(): number | undefined }): VNode | null {
  const open = (): void => {
    coverSecrets();
    beginNote(play, at?.() ?? Date.now());
    isOpen.value = true;
  };
  if (play.lessonStrip) return null;
  return <Button kind="ghost" class="jot" icon={NotebookPen} aria-label={t('Jot a note')} onPress={open} />;
}

function NoteDialog({ play }: InPlayProps): VNode {
  const { connection } = play;
  const changes = useSignal(0);
  const removing = useSignal<Jotting | undefined>(undefined);
  const jottings = useAnswer(connection.remarks, [changes.value])?.jottings ?? [];
  const draft = noteDraft(play);
  const { id, text } = draft.value;
  const earlier = jottings.filter((note) => note.id !== id).toReversed();

  const keep = async (): Promise<boolean> => {
    const kept = await runCommit(feedback, keepNote(play));
    if (kept) close();
    if (kept && text.trim()) confirmDone(t('The note is kept for the playtest report.'));
    return kept;
  };
  const correct = async (note: Jotting): Promise<void> => {
    if (!(await runCommit(feedback, keepNote(play)))) return;
    draft.set({ id: note.id, at: note.at, text: note.text });
    changes.value++;
  };
  const remove = async (note: Jotting): Promise<void> => {
    await runCommit(feedback, connection.note(noteJotted({ id: note.id, at: note.at, text: '' })));
    changes.value++;
  };
  const doomed = removing.value;

  return (
    <Dialog
      title={t('Jot a note')}
      // Closing keeps the note too. One that is refused waits as a draft.
      onClose={() => keep().then(close)}
      actions={
        <Button kind="main" blocked={text.trim() ? undefined : msg('Type the note first.')} onPress={keep}>
          {t('Keep the note')}
        </Button>
      }
    >
      <Field
        label={earlier.length < jottings.length ? t('Correct the note') : t('What did you notice?')}
        autofocus
        rows={3}
        most={LIMITS.text}
        value={text}
        onChange={(typed) => draft.set({ text: typed })}
      />
      <small class="muted">{t('Anyone at this tablet can read it, so leave secrets out.')}</small>
      {earlier.length > 0 && (
        <ul class="jottings" aria-label={t('Earlier notes')}>
          {earlier.map((note, place) => (
            <li key={note.id}>
              <p class="typed" id={`jotting-${place}`}>
                <small class="muted">
                  {clockTime(note.at)} · <bdi>{translate(note.chapter)}</bdi>
                </small>{' '}
                <bdi>{note.text}</bdi>
              </p>
              <Button
                icon={Pencil}
                aria-label={t('Correct the note')}
                aria-describedby={`jotting-${place}`}
                onPress={() => correct(note)}
              />
              <Button
                icon={Trash2}
                aria-label={t('Remove the note')}
                aria-describedby={`jotting-${place}`}
                onPress={() => {
                  removing.value = note;
                }}
              />
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <Confirm
          title={t('Remove the note?')}
          action={t('Remove the note')}
          onConfirm={() => remove(doomed)}
          onClose={() => {
            removing.value = undefined;
          }}
        >
          <p class="typed">
            <bdi>{doomed.text}</bdi>
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}

/** It stands outside the game's own screen, so that nothing at the table, such as a siren, closes it. */
export function Notepad({ play }: InPlayProps): VNode | null {
  useEffect(() => {
    // What was typed just before a reload must reach the log too. Another tab may still be typing it.
    if (play.table.playable.peek()) void Promise.all([keepNote(play), keepAnswers(play)]);
    return close;
  }, [play]);
  return isOpen.value ? <NoteDialog play={play} /> : null;
}
