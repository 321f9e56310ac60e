import * as v from 'valibot';
import { chanceFrom } from './chance';
import type { EntryBody } from './entry';
import { type Game, isRefusal, type Refusal, refuse, required, type Typed, type UndoableTrack } from './game';
import { LIMITS } from './limits';
import type { Timeline } from './timeline';

/** Passes events through the schemas that loading uses, so that nothing unreadable is ever written. */
export function vetted<Event extends Typed>(
  schemas: ReadonlyMap<string, v.GenericSchema>,
  events: Event[],
): Event[] | Refusal {
  const checked: Event[] = [];
  for (const event of events) {
    const result = v.safeParse(required(schemas.get(event.type), 'an event'), event, { abortEarly: true });
    if (result.success) {
      // JSON drops undefined fields, so that a stored entry equals its exported twin.
      checked.push(JSON.parse(JSON.stringify(result.output)) as Event);
      continue;
    }
    const [issue] = result.issues;
    return issue.type === 'max_length' && typeof issue.input === 'string'
      ? refuse('too-long', `That text has ${issue.input.length} characters. The most is ${issue.requirement}.`)
      : refuse('out-of-range', `That cannot be recorded: “${v.getDotPath(issue)}” is out of range.`);
  }
  return checked.length > LIMITS.eventsPerEntry ? refuse('too-much', 'That is too much for one step.') : checked;
}

/** The entry that a command would add. It has no events if the command changes nothing. */
export function decideMove<State, Command extends Typed, Event extends Typed>(
  game: Game<State, Command, Event>,
  timeline: Timeline<State, Event>,
  command: Command,
  world: { seed: string; now: number },
): EntryBody<Event> | Refusal {
  const decided = game.decide(timeline.state, command, { chance: chanceFrom(world.seed), now: world.now });
  const events = isRefusal(decided) ? decided : vetted(game.schemas, decided);
  if (isRefusal(events)) return events;
  return { track: game.trackOf(command), events, ...(timeline.steps.length ? {} : { seed: world.seed }) };
}

export function undoMove(timeline: Timeline, track: UndoableTrack): EntryBody<never> | Refusal {
  const step = timeline.toUndo(track);
  return step ? { track, events: [], undoes: step.entry.seq } : refuse('nothing-to-undo', 'There is nothing to undo.');
}

export function redoMove(timeline: Timeline, track: UndoableTrack): EntryBody<never> | Refusal {
  const step = timeline.toRedo(track);
  return step ? { track, events: [], redoes: step.entry.seq } : refuse('nothing-to-redo', 'There is nothing to redo.');
}
