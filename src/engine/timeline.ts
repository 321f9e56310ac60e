import type { Entry } from './entry';
import type { Game, Typed } from './game';
import { applyNote, NO_NOTES, type Notes } from './notes';

/** An entry, with the state on either side of it as it stood at the time. */
export interface FoldedEntry<State = unknown, Event extends Typed = Typed> {
  entry: Entry<Event>;
  before: State;
  after: State;
  undone: boolean;
  /** A lasting entry that no longer changes anything, such as a pause of a day that was taken back. */
  lapsed: boolean;
  /** For a secret move, and for its undo: the only players who know of it. */
  secretTo?: readonly string[];
}

/** What a summary needs to know of a log. */
export interface Present<State = unknown> {
  state: State;
  notes: Notes;
}

/** A step that shapes the present state, and the state that it is now applied to. */
interface Link<State, Event extends Typed> {
  step: FoldedEntry<State, Event>;
  base: State;
}

interface UndoStacks<Item> {
  done: Item[];
  undone: Item[];
}

export function separateTracks({ tracks = {} }: Pick<Game, 'tracks'>): string[] {
  return Object.keys(tracks).filter((track) => tracks[track] === 'separate');
}

export function reachesState({ tracks }: Pick<Game, 'tracks'>, track: string): boolean {
  return track === 'rules' || tracks?.[track] === 'lasting';
}

/**
 * A log, folded. It keeps every state in memory, so a tap, an undo and a step of replay
 * cost the same late in a game as early.
 */
export class Timeline<State = unknown, Event extends Typed = Typed> {
  readonly steps: FoldedEntry<State, Event>[] = [];
  /** The steps that have a `secretTo`. */
  readonly secrets: FoldedEntry<State, Event>[] = [];
  state: State;
  notes: Notes = NO_NOTES;
  private readonly chain: Link<State, Event>[] = [];
  private readonly newest: Record<string, number> = {};
  /** By the tracks that can be undone. */
  private readonly stacks: Map<string, UndoStacks<FoldedEntry<State, Event>>>;
  /** An entry is previewed and then appended, and need be worked out only once. */
  private lastApplied?: { base: State; events: readonly Event[]; undone: boolean; state: State };

  constructor(
    private readonly game: Pick<Game<State, Typed, Event>, 'initial' | 'tracks' | 'evolve' | 'onUndo' | 'ruleOf'>,
    entries: readonly Entry<Event>[] = [],
  ) {
    this.state = game.initial;
    this.stacks = new Map(['rules', ...separateTracks(game)].map((track) => [track, { done: [], undone: [] }]));
    for (const entry of entries) this.append(entry);
  }

  get seed(): string {
    return this.steps[0]?.entry.seed ?? '';
  }

  lastSeq(track: string): number {
    return this.newest[track] ?? -1;
  }

  /** Never a secret move. Those go back with the step before them. */
  toUndo(track: string): FoldedEntry<State, Event> | undefined {
    return this.stacks.get(track)?.done.findLast(({ secretTo }) => !secretTo);
  }

  toRedo(track: string): FoldedEntry<State, Event> | undefined {
    return this.stacks.get(track)?.undone.at(-1);
  }

  /** The steps of a track that have not been taken back, oldest first, without the first entry. */
  standing(track: string): readonly FoldedEntry<State, Event>[] {
    return this.stacks.get(track)?.done ?? [];
  }

  /** How things would stand after an entry. The timeline stays as it is, so nothing shows before it is stored. */
  preview({ track, events, undoes, redoes }: Entry<Event>): Present<State> {
    const { state, notes } = this;
    if (track === 'notes') return { state, notes: events.reduce(applyNote, notes) };
    if (!reachesState(this.game, track)) return { state, notes };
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
    const secretTo = this.secretOf(entry);
    const step = { entry, before: this.state, after: this.state, undone: false, lapsed: false, secretTo };
    if (entry.undoes !== undefined) this.move(entry.track, entry.undoes, 'done', 'undone');
    else if (entry.redoes !== undefined) this.move(entry.track, entry.redoes, 'undone', 'done');
    else this.play(step);
    step.after = this.state;
    this.steps.push(step);
    if (secretTo) this.secrets.push(step);
    this.newest[entry.track] = entry.seq;
  }

  private secretOf({ seq, track, events, undoes }: Entry<Event>): readonly string[] | undefined {
    if (!reachesState(this.game, track) || seq === 0) return undefined;
    if (!events.length) return this.steps[undoes ?? -1]?.secretTo;
    const players = events.map((event) => this.game.ruleOf(event).secretTo?.(event));
    return players.every((some) => some !== undefined) ? players.flat() : undefined;
  }

  private play(step: FoldedEntry<State, Event>): void {
    const { track, events, seq } = step.entry;
    if (track === 'notes') this.notes = events.reduce(applyNote, this.notes);
    else if (reachesState(this.game, track)) this.link(step);
    const stacks = this.stacks.get(track);
    if (stacks && seq > 0) {
      stacks.done.push(step);
      // The room would see its Redo go.
      if (!step.secretTo) stacks.undone.length = 0;
    }
  }

  private applied(base: State, events: readonly Event[], undone: boolean): State {
    const last = this.lastApplied;
    if (last?.base === base && last.events === events && last.undone === undone) return last.state;
    const apply = undone ? this.game.onUndo : this.game.evolve;
    const state = events.reduce((sum, event) => apply(sum, event), base);
    this.lastApplied = { base, events, undone, state };
    return state;
  }

  private placeOf(target: FoldedEntry<State, Event>): number {
    return this.chain.findLastIndex(({ step }) => step.entry.seq < target.entry.seq) + 1;
  }

  private link(step: FoldedEntry<State, Event>): void {
    const base = this.state;
    this.state = this.applied(base, step.entry.events, step.undone);
    step.lapsed = step.entry.track !== 'rules' && this.state === base;
    const hasUndoEffect = (event: Event): boolean => this.game.ruleOf(event).onUndo !== undefined;
    if (!step.undone || step.entry.events.some(hasUndoEffect)) this.chain.push({ step, base });
  }

  private move(track: string, seq: number, from: 'done' | 'undone', to: 'done' | 'undone'): void {
    const stacks = this.stacks.get(track);
    const target = stacks?.[from].at(-1);
    if (!stacks || target?.entry.seq !== seq) {
      throw new Error(`it ${to === 'undone' ? 'undoes' : 'redoes'} entry ${seq}, which is not next in line`);
    }
    stacks[from].pop();
    // A secret move is never redone: its player makes it again.
    if (!target.secretTo) stacks[to].push(target);
    target.undone = to === 'undone';
    if (track === 'rules') this.refoldFrom(target);
  }

  /** Later lasting entries are applied again on top, where they either still hold or fall away. */
  private refoldFrom(target: FoldedEntry<State, Event>): void {
    const later = this.chain.splice(this.placeOf(target));
    if (later[0]) this.state = later[0].base;
    this.link(target);
    for (const { step } of later) if (step !== target) this.link(step);
  }
}
