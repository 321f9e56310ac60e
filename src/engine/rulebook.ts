import { type Draft, Immer } from 'immer';
import * as v from 'valibot';
import { type Game, type Refusal, required, type Track, type Typed, type Viewer, type World } from './game';

// Freezing walks every new state, which is most of the cost of opening a long game.
const { produce } = new Immer({ autoFreeze: false });

/** Everything about one event, so that it can sit beside the decision that makes it. */
export interface EventMeaning<State, Event> {
  apply(state: Draft<State>, event: Event): void;
  /** The history line; leave it out, or return nothing, for none. */
  line?(event: Event, before: State, viewer: Viewer): string | undefined;
  /** The words after "Undo". An entry takes the label of its first event that has one. */
  label?(event: Event, before: State): string | undefined;
  /** A roll, a draw or a reveal: Undo asks first. */
  reveals?: boolean;
  /** What taking the event back leaves behind, when that is not simply the state before it. */
  withdraw?(state: Draft<State>, event: Event): void;
}

type EventFrom<Type extends string, Fields extends v.ObjectEntries> = { type: Type } & v.InferOutput<
  v.ObjectSchema<Fields, undefined>
>;

/** Call it to make the event. */
export interface EventKind<State, Event extends Typed> {
  (fields: Omit<Event, 'type'>): Event;
  type: string;
  schema: v.GenericSchema;
  meaning: EventMeaning<State, Event>;
}

type DefineEvent<State> = <Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
  meaning: EventMeaning<State, EventFrom<Type, Fields>>,
) => EventKind<State, EventFrom<Type, Fields>>;

/** `const event = eventsOf<State>()`, then `const cured = event('cured', { who: Id }, { apply, line })`. */
export function eventsOf<State>(): DefineEvent<State> {
  return <Type extends string, Fields extends v.ObjectEntries>(
    type: Type,
    fields: Fields,
    meaning: EventMeaning<State, EventFrom<Type, Fields>>,
  ) => {
    type Event = EventFrom<Type, Fields>;
    const make = (values: Omit<Event, 'type'>): Event => ({ type, ...values }) as Event;
    return Object.assign(make, { type, schema: v.object({ type: v.literal(type), ...fields }), meaning });
  };
}

interface SomeEventKind<State> {
  (fields: never): Typed;
  type: string;
  schema: v.GenericSchema;
  meaning: EventMeaning<State, never>;
}

type Decisions<State, Event> = Record<string, (state: State, command: never, world: World) => Event[] | Refusal>;

/** The union of the events in a list of kinds. */
export type EventOf<Kinds extends readonly ((fields: never) => Typed)[]> = ReturnType<Kinds[number]>;

/** The union of commands: each decision's key as `type`, with the fields of its second parameter. */
export type CommandOf<Table> = {
  [Type in keyof Table & string]: Table[Type] extends (state: never, command: infer Fields, world: World) => unknown
    ? { type: Type } & Fields
    : never;
}[keyof Table & string];

interface Rulebook<State, Kinds, Table, View>
  extends Pick<Game<State, Typed, Typed, View>, 'initial' | 'view' | 'summarise' | 'chapter' | 'upcasters'> {
  events: Kinds;
  decisions: Table;
  /** The commands that are not on the `rules` track. */
  tracks?: { [Type in keyof Table]?: Track };
  /** A check that comes before every decision, such as "the game is over". */
  guard?(state: State, type: keyof Table & string): Refusal | undefined;
}

/** Binds a game's events and decisions, written rule by rule, into the `Game` contract. */
export function assemble<
  State,
  Kinds extends readonly SomeEventKind<State>[],
  Table extends Decisions<State, EventOf<Kinds>>,
  View,
>(book: Rulebook<State, Kinds, Table, View>): Game<State, CommandOf<Table>, EventOf<Kinds>, View> {
  const { events, decisions, tracks, guard, ...projections } = book;
  const meanings = new Map(events.map((kind) => [kind.type, kind.meaning as EventMeaning<State, Typed>]));
  const meaningOf = (event: Typed): EventMeaning<State, Typed> => required(meanings.get(event.type), 'an event');
  return {
    ...projections,
    schemas: new Map(events.map((kind) => [kind.type, kind.schema])),
    decide: (state, command, world) =>
      guard?.(state, command.type) ??
      required<Decisions<State, EventOf<Kinds>>[string]>(decisions[command.type], 'a command')(
        state,
        command as never,
        world,
      ),
    evolve: (state, event) => produce(state, (draft) => void meaningOf(event).apply(draft, event)),
    withdraw: (state, event) => produce(state, (draft) => void meaningOf(event).withdraw?.(draft, event)),
    lingers: (event) => meaningOf(event).withdraw !== undefined,
    describe: (event, before, viewer) => meaningOf(event).line?.(event, before, viewer),
    label: (event, before) => meaningOf(event).label?.(event, before),
    reveals: (event) => meaningOf(event).reveals === true,
    trackOf: (command) => tracks?.[command.type] ?? 'rules',
  };
}
