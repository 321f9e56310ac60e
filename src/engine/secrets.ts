/**
 * A secret move is an entry whose every event names the players who know of it. To any other viewer the log reads as if
 * the entry were not there, down to the numbers of the entries after it.
 */
import type { EntryBody } from './entry';
import type { Typed, Viewer } from './game';
import type { FoldedEntry, Timeline } from './timeline';

export function isInOn(secretTo: readonly string[] | undefined, viewer: Viewer): boolean {
  return !secretTo || viewer === 'all' || (viewer !== 'room' && secretTo.includes(viewer.player));
}

/** The number that a viewer knows an entry by. Without secret moves, it is the entry's `seq`. */
export function numberFor({ secrets }: Timeline, seq: number, viewer: Viewer): number {
  return seq - secrets.filter(({ entry, secretTo }) => entry.seq < seq && !isInOn(secretTo, viewer)).length;
}

export function entryNumbered({ steps, secrets }: Timeline, number: number, viewer: Viewer): FoldedEntry | undefined {
  return (secrets.length ? steps.filter(({ secretTo }) => isInOn(secretTo, viewer)) : steps)[number];
}

/** The number of the last entry on the `rules` track that a viewer knows of, leaving out those with these ids. */
export function turnFor(timeline: Timeline, viewer: Viewer, except?: ReadonlySet<string>): number {
  for (let seq = timeline.lastSeq('rules'); seq >= 0; seq--) {
    const step = timeline.steps[seq];
    if (step?.entry.track !== 'rules' || except?.has(step.entry.id)) continue;
    if (isInOn(step.secretTo, viewer)) return numberFor(timeline, seq, viewer);
  }
  return -1;
}

/** An undo or a redo, after the undos of the secret moves that were made since its target, which may rest on it. */
export function afterLaterSecrets<State, Event extends Typed>(
  timeline: Timeline<State, Event>,
  move: EntryBody<never>,
): EntryBody<never>[] {
  const target = move.undoes ?? move.redoes ?? Number.POSITIVE_INFINITY;
  const later = timeline.standing(move.track).filter(({ entry }) => entry.seq > target);
  return [...later.map(({ entry }) => ({ track: move.track, events: [], undoes: entry.seq })).toReversed(), move];
}
