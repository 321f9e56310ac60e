import type { Draft } from 'immer';
import * as v from 'valibot';
import { eventsOf } from './event';
import { Id, Instant, OptionalId, Text } from './fields';
import type { Typed } from './game';
import { msg, type Phrase } from './message';
import { StoredPhrase } from './stored-phrase';

/** What a group notes about a game, whichever game it is. These events are on the `notes` track. */
export interface Notes {
  name?: Phrase;
  lines: string;
  veils: string;
  slotEnds?: number;
  sample: boolean;
}

export const NO_NOTES: Notes = { lines: '', veils: '', sample: false };

const note = eventsOf<Notes>();

export const gameNamed = note('game-named', {
  // `title` is a name that the app gave, as to a copy. It stands in place of `name`, which earlier releases show.
  fields: { name: Text, title: v.optional(StoredPhrase) },
  apply(notes, { name, title }) {
    Object.assign(notes, { name: title ?? name });
  },
  line: ({ name, title }) => msg('The game is now called “{title}”.', { title: title ?? name }),
});

// No line: the group's limits stay out of the history and the chronicle.
export const limitsAgreed = note('limits-agreed', {
  fields: { lines: Text, veils: Text },
  apply(notes, { lines, veils }) {
    Object.assign(notes, { lines, veils });
  },
});

export const slotSet = note('slot-set', {
  fields: { ends: v.optional(Instant) },
  apply(notes, { ends }) {
    notes.slotEnds = ends;
  },
});

export const markedSample = note('marked-sample', {
  fields: {},
  apply(notes) {
    notes.sample = true;
  },
});

export const branched = note('branched', {
  // `chapter` stands in place of `from`, which earlier releases wrote and show. `isCopy` marks the note in the copy itself.
  fields: { from: Text, chapter: v.optional(StoredPhrase), isCopy: v.optional(v.boolean()) },
  apply() {},
  line: ({ from, chapter = from, isCopy }) =>
    isCopy
      ? msg(/* {chapter} is a heading, such as “Day 3”. */ 'This copy of the game is played on from {chapter}.', {
          chapter,
        })
      : msg(
          /* {chapter} is a heading, such as “Day 3”. */ 'A copy of this game was played on from {chapter}. Whoever holds it can look at its secrets.',
          { chapter },
        ),
});

// The next two stay out of `Notes` and have no line, so no frame or history holds them. See `playtest.ts`.

/** `at` is the moment that it is about. The same `id` again corrects it, and with no text removes it. */
export const noteJotted = note('note-jotted', { fields: { id: Id, at: Instant, text: Text }, apply() {} });

/** The latest answer to each question of the debrief stands. */
export const questionAnswered = note('question-answered', {
  fields: { question: Id, choice: OptionalId, text: Text },
  apply() {},
});

/** A note replaces the earlier ones with the same subject. */
export function subjectOf(event: Typed): string {
  if (noteJotted.is(event)) return `${event.type} ${event.id}`;
  return questionAnswered.is(event) ? `${event.type} ${event.question}` : event.type;
}

const KINDS = [gameNamed, limitsAgreed, slotSet, markedSample, branched, noteJotted, questionAnswered];

export type Note = ReturnType<(typeof KINDS)[number]>;

export const NOTE_SCHEMAS: ReadonlyMap<string, v.GenericSchema> = new Map(
  KINDS.map((kind) => [kind.type, kind.schema]),
);

export function applyNote(notes: Notes, event: Typed): Notes {
  const next = { ...notes };
  KINDS.find((kind) => kind.type === event.type)?.rule.apply(next as Draft<Notes>, event as never);
  return next;
}

export function describeNote(event: Typed): Phrase | undefined {
  return KINDS.find((kind) => kind.type === event.type)?.rule.line?.(event as never, NO_NOTES, 'room');
}
