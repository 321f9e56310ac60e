import { type Entry, type EntryBody, makeEntry, randomId } from '../engine/entry';
import { type Game, isRefusal, type Refusal, required, type Typed } from '../engine/game';
import type { HeadlessKit } from '../engine/kit';
import { decideMove, validateEvents } from '../engine/moves';
import { branched, limitsAgreed, markedSample, NOTE_SCHEMAS, type Note } from '../engine/notes';
import { Playthrough } from '../engine/playthrough';
import { separateTracks, type Timeline } from '../engine/timeline';
import { rowOf } from '../storage/game-row';
import { restore } from '../storage/restore';
import { copyNamed, rehomed, withNotes } from './copies';
import { standingAt } from './frames';
import type { OpenGame } from './open-game';
import { save } from './saver';

/** The id of the new game, or why there is none. */
export type Created = Promise<string | Refusal>;

async function createGame(game: string, rules: Game, from: readonly Entry[], notes: Note[]): Created {
  const events = validateEvents<Typed>(NOTE_SCHEMAS, notes);
  if (isRefusal(events)) return events;
  const id = randomId();
  const entries = withNotes(rehomed(from, id), events);
  await save({ row: rowOf(game, rules, entries, restore(rules, entries).timeline), entries });
  return id;
}

export function limitsNote({ lines, veils }: { lines: string; veils: string }): Note[] {
  return lines || veils ? [limitsAgreed({ lines, veils })] : [];
}

export async function startGame(game: string, rules: Game, first: Typed | Typed[], notes: Note[]): Created {
  const opening = new Playthrough(rules, randomId(), Date.now());
  const outcome = opening.attempt(first);
  return isRefusal(outcome) ? outcome : createGame(game, rules, opening.entries, notes);
}

export function startSample(game: string, kit: HeadlessKit): Created {
  return createGame(game, kit.rules, kit.sample(Date.now()).entries, [markedSample({})]);
}

/** The same game with a new seed, for the same people or for `names`. Lines and veils stay with those who agreed them. */
export function playAgain({ log, timeline }: OpenGame, kit: HeadlessKit, names?: string[]): Created {
  if (names)
    return startGame(log.row.game, kit.rules, required(kit.newTable, 'a new table').open(timeline.state, names), []);
  return startGame(log.row.game, kit.rules, kit.again(timeline.state), limitsNote(timeline.notes));
}

/** The undos and entries that turn a separate track of `copy` into the `wanted` one. */
function redrawing(copy: Timeline, track: string, wanted: readonly Entry[]): EntryBody[] {
  const drawn = copy.standing(track).map(({ entry }) => entry);
  const differs = drawn.findIndex(({ id }, at) => id !== wanted[at]?.id);
  const shared = differs < 0 ? drawn.length : differs;
  return [
    ...drawn
      .slice(shared)
      .reverse()
      .map(({ seq }): EntryBody => ({ track, events: [], undoes: seq })),
    ...wanted.slice(shared).map(({ events }): EntryBody => ({ track, events })),
  ];
}

/** A new game that goes on from the entry at `seq` as replay shows it, with its timer paused. */
export function copyUpTo({ log, timeline }: OpenGame, kit: HeadlessKit, seq: number, notes: Note[]): Created {
  const { rules } = kit;
  const entries = log.entries.slice(0, seq + 1);
  const { entry, after } = required(timeline.steps[seq], 'an entry');
  const copy = restore(rules, entries).timeline;
  const added = separateTracks(rules).flatMap((track) => redrawing(copy, track, standingAt(timeline, track, seq)));
  const pause = kit.stop.pause?.(rules.view(after, 'room'));
  const move = pause && decideMove(rules, copy, [pause], { seed: timeline.seed, now: entry.at });
  if (move && !isRefusal(move) && move.events.length) added.push(move);
  for (const body of added) entries.push(makeEntry({ ...entry, seq: entries.length }, body));
  return createGame(log.row.game, rules, entries, [...notes, ...limitsNote(timeline.notes)]);
}

/** "Play on from here". A running game gets a line in its history first, so that nobody peeks unseen. */
export async function branch(game: OpenGame, kit: HeadlessKit, seq: number): Created {
  const chapter = kit.rules.chapter(required(game.timeline.steps[seq], 'an entry').after);
  const place = { from: '…', chapter };
  const { title, finished } = game.log.row;
  const refusal = finished ? undefined : await game.note(branched(place));
  return (
    refusal ?? copyUpTo(game, kit, seq, [copyNamed('branch', title, chapter), branched({ ...place, isCopy: true })])
  );
}
