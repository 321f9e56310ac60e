import type { Draft } from 'immer';
import * as v from 'valibot';
import { type CommandKind, type CommandOf, maySend, type Sender, Step } from './command';
import { type EventOf, eventKindsIn, produce } from './event';
import { parseOrRefuse } from './fields';
import {
  type Actor,
  type EventRule,
  type Game,
  type GameOutline,
  isRefusal,
  NotInGame,
  type Refusal,
  refuse,
  required,
  type Typed,
  type World,
} from './game';
import { msg } from './message';

const UNKNOWN = refuse('unknown-command', msg('This game has no such move.'));
const FORBIDDEN = refuse('forbidden', msg('That move is not yours to make.'));
const MISSING = refuse('not-in-game', msg('That names someone or something that is not in this game.'));

const HasType = v.object({ type: v.string() });

interface SomeCommandKind<State> {
  schema: v.GenericSchema;
  from: Sender<State, never>;
  track?: string;
  decide(step: Step<State>, command: never, world: World): Refusal | undefined;
}

/** All that a game writes. */
interface Rulebook<State, Events, Commands, View> extends GameOutline<State, CommandOf<Commands>, View> {
  /** A module that exports each of the game's events, among whatever else. */
  events: Events;
  commands: Commands;
  /** A check that comes before every command, such as "the game is over". */
  guard?(state: State, type: keyof Commands & string): Refusal | undefined;
  /** Adds what follows by itself from a command on the `rules` track that changed something, such as an ending. */
  after?(step: Step<State>, type: keyof Commands & string): void;
}

/** Binds a game's events and commands, written rule by rule, into a `Game`. */
export function assemble<State, Events extends object, Commands extends Record<string, SomeCommandKind<State>>, View>(
  book: Rulebook<State, Events, Commands, View>,
): Game<State, CommandOf<Commands>, EventOf<Events>, View> {
  const { events, commands, guard, after, ...outline } = book;
  const eventKinds = eventKindsIn<State>(events);
  const eventRules = new Map(eventKinds.map((kind) => [kind.type, kind.rule]));
  const commandRules = new Map(Object.entries(commands) as [string, CommandKind<State, unknown, unknown>][]);
  const ruleOf = (event: Typed): EventRule<State, Typed> => required(eventRules.get(event.type), 'an event');
  const evolve = (state: State, event: Typed): State =>
    produce(state, (draft) => void ruleOf(event).apply(draft, event));
  const mutate = (state: State, event: Typed): State => {
    ruleOf(event).apply(state as Draft<State>, event);
    return state;
  };

  function decide(state: State, sent: unknown, world: World, actor: Actor, apply = evolve): Typed[] | Refusal {
    const type = v.is(HasType, sent) ? sent.type : '';
    const kind = commandRules.get(type);
    if (!kind) return UNKNOWN;
    const command = parseOrRefuse(kind.schema, sent);
    if (isRefusal(command)) return command;
    if (!maySend(kind.from, command, state, actor)) return FORBIDDEN;
    const step = new Step(state, apply);
    const sentBy = typeof actor === 'object' ? actor.player : undefined;
    const refusal =
      guard?.(state, type) ?? kind.decide(step, command, { chance: world.chance, now: world.now, sentBy });
    if (refusal) return refusal;
    if (kind.track === undefined && step.events.length > 0) after?.(step, type);
    // Applying every event now turns one that could not be folded into a refusal, before anything is written.
    void step.state;
    return step.events;
  }

  return {
    ...outline,
    schemas: new Map(eventKinds.map((kind) => [kind.type, kind.schema])),
    ruleOf,
    evolve,
    onUndo: (state, event) => produce(state, (draft) => void ruleOf(event).onUndo?.(draft, event)),
    trackOf: (command) => commandRules.get(command.type)?.track ?? 'rules',
    playInPlace: (state, command, world, actor) =>
      decide(state, command, world, actor, mutate) as EventOf<Events>[] | Refusal,
    decide(state, command, world, actor = 'host') {
      try {
        return decide(state, command, world, actor) as EventOf<Events>[] | Refusal;
      } catch (error) {
        if (error instanceof NotInGame) return MISSING;
        throw error;
      }
    },
  };
}
