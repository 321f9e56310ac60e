import type { Entry } from './entry';
import type { Game, Track, Typed, UndoableTrack } from './game';
import { applyNote, NO_NOTES, type Notes } from './notes';

/** An entry, with the state on either side of it as it stood at the time. */
export interface Step<State, Event extends Typed> {
  entry: Entry<Event>;
  before: State;
  after: State;
  undone: boolean;
  /** A clock entry whose day was taken back from under it. */
  lapsed: boolean;
}

/** What a summary needs to know of a log. */
export interface Present<State = unknown> {
  state: State;
  notes: Notes;
}

/** A step that shapes the present state, and the state that it is now applied to. */
interface Link<State, Event extends Typed> {
  step: Step<State, Event>;
  base: State;
}

interface UndoStacks<Item> {
  done: Item[];
  undone: Item[];
}

/**
 * A log, folded. It keeps every state in memory, so a tap, an undo and a step of replay
 * cost the same late in a game as early.
 */
export class Timeline<State = unknown, Event extends Typed = Typed> {
  readonly steps: Step<State, Event>[] = [];
  state: State;
  notes: Notes = NO_NOTES;
  private readonly chain: Link<State, Event>[] = [];
  private readonly newest: Partial<Record<Track, number>> = {};
  private readonly stacks: Record<UndoableTrack, UndoStacks<Step<State, Event>>> = {
    rules: { done: [], undone: [] },
    map: { done: [], undone: [] },
  };
  /** An entry is previewed and then appended, and need be worked out only once. */
  private lastApplied?: { base: State; events: readonly Event[]; undone: boolean; state: State };

  constructor(
    private readonly game: Pick<Game<State, Typed, Event>, 'initial' | 'evolve' | 'withdraw' | 'lingers'>,
    entries: readonly Entry<Event>[] = [],
  ) {
    this.state = game.initial;
    for (const entry of entries) this.append(entry);
  }

  get seed(): string {
    return this.steps[0]?.entry.seed ?? '';
  }

  lastSeq(track: Track): number {
    return this.newest[track] ?? -1;
  }

  toUndo(track: UndoableTrack): Step<State, Event> | undefined {
    return this.stacks[track].done.at(-1);
  }

  toRedo(track: UndoableTrack): Step<State, Event> | undefined {
    return this.stacks[track].undone.at(-1);
  }

  /** The steps of a track that have not been taken back, oldest first, without the first entry. */
  standing(track: UndoableTrack): readonly Step<State, Event>[] {
    return this.stacks[track].done;
  }

  /** How things would stand after an entry. The timeline stays as it is, so nothing shows before it is stored. */
  preview({ track, events, undoes, redoes }: Entry<Event>): Present<State> {
    const { state, notes } = this;
    if (track === 'notes') return { state, notes: events.reduce(applyNote, notes) };
    if (track === 'map') return { state, notes };
    const target = this.steps[undoes ?? redoes ?? -1];
    if (!target) return { state: this.applied(state, events, false), notes };
    const later = this.chain.slice(this.placeOf(target));
    const turned = this.applied(later[0]?.base ?? state, target.entry.events, undoes !== undefined);
    const others = later.filter(({ step }) => step !== target);
    return {
      state: others.reduce((sum, { step }) => this.applied(sum, step.entry.events, step.undone), turned),
      notes,
    };
  }

  /** Throws, with the cause, if the entry does not fit the log so far. */
  append(entry: Entry<Event>): void {
    const step = { entry, before: this.state, after: this.state, undone: false, lapsed: false };
    if (entry.undoes !== undefined) this.move(entry.track, entry.undoes, 'done', 'undone');
    else if (entry.redoes !== undefined) this.move(entry.track, entry.redoes, 'undone', 'done');
    else this.play(step);
    step.after = this.state;
    this.steps.push(step);
    this.newest[entry.track] = entry.seq;
  }

  private play(step: Step<State, Event>): void {
    const { track, events, seq } = step.entry;
    if (track === 'notes') this.notes = events.reduce(applyNote, this.notes);
    // Map events never reach the state: thousands of strokes would slow every undo.
    else if (track !== 'map') this.link(step);
    if ((track === 'rules' || track === 'map') && seq > 0) {
      this.stacks[track].done.push(step);
      this.stacks[track].undone.length = 0;
    }
  }

  private applied(base: State, events: readonly Event[], undone: boolean): State {
    const last = this.lastApplied;
    if (last?.base === base && last.events === events && last.undone === undone) return last.state;
    const apply = undone ? this.game.withdraw : this.game.evolve;
    const state = events.reduce((sum, event) => apply(sum, event), base);
    this.lastApplied = { base, events, undone, state };
    return state;
  }

  private placeOf(target: Step<State, Event>): number {
    return this.chain.findLastIndex(({ step }) => step.entry.seq < target.entry.seq) + 1;
  }

  private link(step: Step<State, Event>): void {
    const base = this.state;
    this.state = this.applied(base, step.entry.events, step.undone);
    step.lapsed = step.entry.track === 'clock' && this.state === base;
    if (!step.undone || step.entry.events.some(this.game.lingers)) this.chain.push({ step, base });
  }

  private move(track: Track, seq: number, from: 'done' | 'undone', to: 'done' | 'undone'): void {
    const stacks = track === 'rules' || track === 'map' ? this.stacks[track] : undefined;
    const target = stacks?.[from].at(-1);
    if (!stacks || target?.entry.seq !== seq) {
      throw new Error(`it ${to === 'undone' ? 'undoes' : 'redoes'} entry ${seq}, which is not next in line`);
    }
    stacks[from].pop();
    stacks[to].push(target);
    target.undone = to === 'undone';
    if (track === 'rules') this.refoldFrom(target);
  }

  /** Later clock entries are applied again on top, where they either still hold or fall away. */
  private refoldFrom(target: Step<State, Event>): void {
    const later = this.chain.splice(this.placeOf(target));
    if (later[0]) this.state = later[0].base;
    this.link(target);
    for (const { step } of later) if (step !== target) this.link(step);
  }
}
