import type { GenericSchema } from 'valibot';
import { chanceFrom } from './chance';
import type { EntryBody } from './entry';
import { parseOrRefuse } from './fields';
import { type Actor, type Game, isRefusal, type Refusal, refuse, required, type Typed } from './game';
import { LIMITS } from './limits';
import { msg } from './message';
import type { Timeline } from './timeline';

const TOO_MUCH = refuse('too-much', msg('That is too much for one step.'));
const MIXED = refuse('mixed-tracks', msg('Those moves cannot be made as one step.'));

/** Passes events through the schemas that loading uses, so that nothing unreadable is ever written. */
export function validateEvents<Event extends Typed>(
  schemas: ReadonlyMap<string, GenericSchema>,
  events: Event[],
): Event[] | Refusal {
  if (events.length > LIMITS.eventsPerEntry) return TOO_MUCH;
  const checked = events.map((event) => parseOrRefuse(required(schemas.get(event.type), 'an event'), event));
  // JSON drops undefined fields, so that a stored entry equals its exported twin.
  return checked.find(isRefusal) ?? (JSON.parse(JSON.stringify(checked)) as Event[]);
}

/** The entry that these commands would add, all or none. It has no events if they change nothing. */
export function decideMove<State, Command extends Typed, Event extends Typed>(
  game: Game<State, Command, Event>,
  from: Pick<Timeline<State, Event>, 'state' | 'steps'>,
  commands: readonly Command[],
  { seed, now }: { seed: string; now: number },
  actor: Actor = 'host',
): EntryBody<Event> | Refusal {
  if (commands.length > LIMITS.eventsPerEntry) return TOO_MUCH;
  const world = { chance: chanceFrom(seed), now };
  const made: Event[][] = [];
  let { state } = from;
  for (const command of commands) {
    state = (made.at(-1) ?? []).reduce((sum, event) => game.evolve(sum, event), state);
    const decided = game.decide(state, command, world, actor);
    if (isRefusal(decided)) return decided;
    made.push(decided);
  }
  const [track = 'rules', another] = new Set(commands.map((command) => game.trackOf(command)));
  const events = another ? MIXED : validateEvents(game.schemas, made.flat());
  return isRefusal(events) ? events : { track, events, ...(from.steps.length ? {} : { seed }) };
}

export function undoMove<State, Event extends Typed>(
  timeline: Timeline<State, Event>,
  track: string,
): EntryBody<never> | Refusal {
  const step = timeline.toUndo(track);
  return step
    ? { track, events: [], undoes: step.entry.seq }
    : refuse('nothing-to-undo', msg('There is nothing to undo.'));
}

export function redoMove<State, Event extends Typed>(
  timeline: Timeline<State, Event>,
  track: string,
): EntryBody<never> | Refusal {
  const step = timeline.toRedo(track);
  return step
    ? { track, events: [], redoes: step.entry.seq }
    : refuse('nothing-to-redo', msg('There is nothing to redo.'));
}
