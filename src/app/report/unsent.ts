import * as v from 'valibot';
import type { Draft } from '../../client/draft';
import { randomId } from '../../engine/entry';
import { FreeText, Instant } from '../../engine/fields';
import type { Refusal } from '../../engine/game';
import { noteJotted, questionAnswered } from '../../engine/notes';
import type { Answer, Jotting } from '../../engine/playtest';
import type { PlayContext } from '../play/play-context';

const NOTE_FIELDS = { id: v.string(), at: Instant, text: FreeText };
const ANSWER_FIELDS = { answer: v.optional(v.object({ choice: v.optional(v.string()), text: v.string() })) };

/** The note that is being typed or corrected. */
export function noteDraft({ table }: PlayContext): Draft<Omit<Jotting, 'chapter'>> {
  return table.draft({ key: 'app/note', moment: 0, fields: NOTE_FIELDS, initial: { id: '', at: 0, text: '' } });
}

/** A note belongs to the moment when it was begun, whatever happens while it is typed. */
export function beginNote(play: PlayContext, at: number): void {
  const draft = noteDraft(play);
  if (!draft.value.text.trim()) draft.set({ id: randomId(), at, text: '' });
}

export async function keepNote(play: PlayContext): Promise<Refusal | undefined> {
  const draft = noteDraft(play);
  const { id, at, text } = draft.value;
  // Another tab may have cleared the draft while this one was open for typing.
  const note = noteJotted({ id: id || randomId(), at: at || Date.now(), text: text.trim() });
  const refusal = note.text ? await play.connection.note(note) : undefined;
  if (!refusal) draft.clear();
  return refusal;
}

/** An answer that was changed since it was last kept. */
export function answerDraft({ table }: PlayContext, question: string): Draft<{ answer?: Omit<Answer, 'question'> }> {
  return table.draft({ key: `app/answer/${question}`, moment: 0, fields: ANSWER_FIELDS, initial: {} });
}

export async function keepAnswers(play: PlayContext): Promise<Refusal | undefined> {
  let refused: Refusal | undefined;
  for (const { id: question } of play.kit.report?.debrief ?? []) {
    const draft = answerDraft(play, question);
    const { answer } = draft.value;
    if (!answer) continue;
    const refusal = await play.connection.note(questionAnswered({ question, ...answer, text: answer.text.trim() }));
    if (!refusal) draft.clear();
    refused ??= refusal;
  }
  return refused;
}
