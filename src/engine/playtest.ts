import type { Typed, Viewer } from './game';
import type { HeadlessKit } from './kit';
import type { Phrase } from './message';
import { noteJotted, questionAnswered } from './notes';
import type { Seated } from './roster';
import { isInOn } from './secrets';
import { beatOf, type StoryBeat, standingPlay } from './story';
import type { FoldedEntry, Timeline } from './timeline';

const MINUTE_MS = 60_000;
/** A longer wait between two taps is a break. A table can talk through a whole scene or day without a tap. */
export const BREAK_MINUTES = 40;

export interface Jotting {
  id: string;
  at: number;
  text: string;
  chapter: Phrase;
}

export type Answer = Omit<ReturnType<typeof questionAnswered>, 'type'>;

/** What the table has said about a game, as last corrected. No frame holds it. */
export interface Remarks {
  jottings: Jotting[];
  answers: Answer[];
}

/** What stands of a game, for a report. Its views and lines are the room's until the game is over. */
export interface Playtest<Event = Typed, View = unknown> {
  finished: boolean;
  /** Their events are as logged, so a report reads from them only what the room was told. */
  beats: StoryBeat<Event, View>[];
  view: View;
  minutes: number;
  breaks: number;
  /** Every name that a seat has had, even one that was undone. */
  names: Seated[];
  /** `beat` is the last thing that had happened, unless it was undone since. */
  jottings: (Jotting & { beat?: StoryBeat<Event, View> })[];
  answers: Answer[];
}

/** Each note that stands, with the move that it was begun after. */
function jottedSteps({ rules }: HeadlessKit, { steps }: Timeline): { jotting: Jotting; step: FoldedEntry }[] {
  const notes = new Map<string, { jotting: Jotting; step: FoldedEntry }>();
  for (const { entry } of steps) {
    for (const { id, at, text } of entry.events.filter(noteJotted.is)) {
      const isEarlierMove = ({ entry: move, secretTo }: FoldedEntry): boolean =>
        move.seq === 0 || (move.track === 'rules' && !secretTo && move.seq < entry.seq && move.at <= at);
      const step = notes.get(id)?.step ?? steps.findLast(isEarlierMove);
      if (step) notes.set(id, { step, jotting: { id, at, text, chapter: rules.chapter(step.after) } });
    }
  }
  return [...notes.values()].filter(({ jotting }) => jotting.text).sort((a, b) => a.jotting.at - b.jotting.at);
}

function answersIn({ steps }: Timeline): Answer[] {
  const given = steps.flatMap(({ entry }) => entry.events.filter(questionAnswered.is));
  const latest = new Map(given.map(({ question, choice, text }) => [question, { question, choice, text }]));
  return [...latest.values()].filter(({ choice, text }) => choice || text);
}

export function remarksOf(kit: HeadlessKit, timeline: Timeline): Remarks {
  return { jottings: jottedSteps(kit, timeline).map(({ jotting }) => jotting), answers: answersIn(timeline) };
}

/**
 * A move that was undone took its time too, and a correction after the ending is not play. Other tracks are left out,
 * since the room may not know when one was written to.
 */
function durationOf({ rules }: HeadlessKit, steps: readonly FoldedEntry[]): Pick<Playtest, 'minutes' | 'breaks'> {
  const play = steps.filter(({ entry }) => entry.track === 'rules');
  const lastRunning = play.findLastIndex(({ after }) => !rules.summarise(after).finished);
  const times = play.slice(0, lastRunning + 2).map(({ entry }) => entry.at);
  const waits = times.map((at, place) => Math.max(0, at - (times[place - 1] ?? at)) / MINUTE_MS);
  const short = waits.filter((wait) => wait <= BREAK_MINUTES);
  return { minutes: Math.round(short.reduce((sum, wait) => sum + wait, 0)), breaks: waits.length - short.length };
}

export function namesIn(kit: HeadlessKit, { steps }: Timeline): Seated[] {
  const seats = steps.flatMap(({ after }) => kit.seats(kit.rules.view(after, 'room')));
  return [...new Map(seats.map(({ id, name }) => [`${id} ${name}`, { id, name }])).values()];
}

export function playtestOf(kit: HeadlessKit, timeline: Timeline): Playtest {
  const { rules } = kit;
  const { finished } = rules.summarise(timeline.state);
  const viewer: Viewer = finished ? 'all' : 'room';
  const isKnown = ({ secretTo }: FoldedEntry): boolean => isInOn(secretTo, viewer);
  const standing = standingPlay(timeline).filter(isKnown);
  const beats = new Map(standing.map((step) => [step, beatOf(rules, step, viewer)]));
  const toldBy = ({ entry, undone }: FoldedEntry): StoryBeat | undefined =>
    undone ? undefined : [...beats].findLast(([step, { lines }]) => step.entry.seq <= entry.seq && lines.length)?.[1];
  return {
    finished,
    beats: [...beats.values()],
    view: rules.view(timeline.state, viewer),
    ...durationOf(kit, timeline.steps.filter(isKnown)),
    names: namesIn(kit, timeline),
    jottings: jottedSteps(kit, timeline).map(({ jotting, step }) => ({ ...jotting, beat: toldBy(step) })),
    answers: answersIn(timeline),
  };
}
