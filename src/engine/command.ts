import * as v from 'valibot';
import type { Actor, Refusal, Typed, World } from './game';

/** Collects the events of one entry. Each applies as it is added, so the next can depend on it. */
export class Step<State> {
  readonly events: Typed[] = [];
  private applied = 0;
  private known: State;

  constructor(
    /** In the lab, where events change the state in place, this is right only until the first is applied. */
    readonly before: State,
    private readonly evolve: (state: State, event: Typed) => State,
  ) {
    this.known = before;
  }

  /** The state after every event so far. */
  get state(): State {
    for (; this.applied < this.events.length; this.applied++) {
      this.known = this.evolve(this.known, this.events[this.applied] as Typed);
    }
    return this.known;
  }

  /** Returns nothing, so that a decision can end with `check(state) ?? step.add(event)`. */
  readonly add = (...events: Typed[]): undefined => {
    this.events.push(...events);
  };
}

/**
 * Who may send a command. The shared tablet may send any but the host's. A player's own screen may send
 * those that are for `anyone`, and those whose function gives that player's id.
 */
export type Sender<State, Command> =
  'host' | 'room' | 'anyone' | ((command: Command, state: State) => string | undefined);

export interface CommandRule<State, Command> {
  from: Sender<State, Command>;
  /** One of the game's own tracks, if not `rules`. */
  track?: string;
  /** Adds the events that follow. After a refusal, whatever it added is dropped. */
  decide(step: Step<State>, command: Command, world: World): Refusal | undefined;
}

export interface CommandKind<State, Input, Output> extends CommandRule<State, Output> {
  schema: v.GenericSchema<Input, Output>;
}

type Shape<Fields extends v.ObjectEntries> = v.ObjectSchema<Fields, undefined>;

type DefineCommand<State> = <Fields extends v.ObjectEntries>(
  rule: { fields: Fields } & CommandRule<State, v.InferOutput<Shape<NoInfer<Fields>>>>,
) => CommandKind<State, v.InferInput<Shape<Fields>>, v.InferOutput<Shape<Fields>>>;

/** `const command = commandsOf<State>()`, then `const cure = command({ fields: { who: Id }, from: 'room', decide })`. */
export function commandsOf<State>(): DefineCommand<State> {
  return ({ fields, ...rule }) => ({ ...rule, schema: v.object(fields) });
}

/** The union of commands: each key of the table as `type`, with the fields of its schema. */
export type CommandOf<Table> = {
  [Type in keyof Table & string]: Table[Type] extends { schema: v.GenericSchema<infer Input, unknown> }
    ? { type: Type } & Input
    : never;
}[keyof Table & string];

export function maySend<State, Command>(
  from: Sender<State, Command>,
  command: Command,
  state: State,
  actor: Actor,
): boolean {
  if (actor === 'host') return true;
  if (actor === 'all' || from === 'host') return false;
  if (actor === 'room' || from === 'anyone') return true;
  return from !== 'room' && from(command, state) === actor.player;
}
