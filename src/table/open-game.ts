import { batch, signal } from '@preact/signals';
import { type Entry, type EntryBody, makeEntry } from '../engine/entry';
import { type Game, isRefusal, type Refusal, refuse, type Typed, type UndoableTrack } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { decideMove, redoMove, undoMove, vetted } from '../engine/moves';
import { NOTE_SCHEMAS, type Note } from '../engine/notes';
import type { Timeline } from '../engine/timeline';
import { rowOf } from '../storage/game-row';
import { readLog } from '../storage/logs';
import { type LogProblem, restore } from '../storage/restore';
import { draftsOf } from '../storage/values';
import { copyOf } from './copies';
import { Drafts } from './drafts';
import { forgetUnsaved, type GameLog, save, unsaved } from './saver';
import { lockGame, type TabLock } from './tab-lock';
import type { SendOptions } from './table';

const ELSEWHERE = refuse('elsewhere', 'This game is open in another tab. Take it over to play here.');
const UNREADABLE = refuse('read-only', 'This game cannot be read in full, so nothing can be added to it.');
const STALE = refuse('stale', 'The table had already moved on, so that tap did nothing.');
const OVERTAKEN = refuse('overtaken', 'Another tab moved this game on. This is how it stands now; tap again.');
const FULL = refuse('full', 'This game is as long as a game can be. It is all saved, but it can take no more.');

/** An upper bound on the bytes of a log in a file, without encoding it. */
function weightOf(entry: Entry): number {
  const text = JSON.stringify(entry);
  return text.length + 2 * (text.match(/[^ -~]/g)?.length ?? 0);
}

/** What is in memory wins over what is stored, for as long as it is unsaved. */
export async function findLog(id: string): Promise<GameLog | undefined> {
  const { row, entries } = unsaved.peek().get(id) ?? (await readLog(id));
  return row && { row, entries };
}

/** One open game. Commands wait their turn, are committed, and only then shown. */
export class OpenGame {
  /** Counts changes, by what they touch. Read one to follow the timeline, which is not itself a signal. */
  readonly changes = { state: signal(0), map: signal(0), notes: signal(0) };
  /** Undefined until the lock has answered. */
  readonly held = signal<boolean | undefined>(undefined);
  timeline!: Timeline;
  problem: LogProblem | undefined;
  log!: GameLog;
  private weight: number | undefined;
  private readonly listeners = new Set<(entry: Entry) => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private lock: TabLock | undefined;

  private constructor(
    readonly rules: Game,
    readonly drafts: Drafts,
    log: GameLog,
  ) {
    this.adopt(log);
  }

  /** `rulesOf` gives the rules of a game by its name in the save file. */
  static async open(id: string, rulesOf: (game: string) => Promise<Game>): Promise<OpenGame | undefined> {
    let game: OpenGame | undefined;
    let held: boolean | undefined;
    let answered = (): void => undefined;
    const firstAnswer = new Promise<void>((resolve) => {
      answered = resolve;
    });
    // The lock comes first, so that the log that is read is the last word of the tab that had it.
    const lock = lockGame(id, (now) => {
      held = now;
      answered();
      game?.lockChanged(now);
    });
    try {
      await firstAnswer;
      const heldAtFirst = held;
      const drafts = new Drafts(draftsOf(id));
      const [log] = await Promise.all([findLog(id), drafts.load()]);
      if (!log) return undefined;
      game = new OpenGame(await rulesOf(log.row.game), drafts, log);
      game.lock = lock;
      game.held.value = heldAtFirst;
      if (held !== heldAtFirst) game.lockChanged(held === true);
      return game;
    } finally {
      if (!game) lock.release();
    }
  }

  get id(): string {
    return this.log.row.id;
  }

  attempt(command: Typed, { repeatable }: SendOptions = {}): Promise<Refusal | undefined> {
    const track = this.rules.trackOf(command);
    const shown = this.timeline.lastSeq(track);
    return this.commit((now) => {
      if (!repeatable && this.timeline.lastSeq(track) !== shown) return STALE;
      return decideMove(this.rules, this.timeline, command, { seed: this.timeline.seed, now });
    });
  }

  /** `mayUndo` sees the step at the moment that its turn comes, which after a quick second tap is another. */
  undo(track: UndoableTrack, mayUndo: () => boolean = () => true): Promise<Refusal | undefined> {
    return this.commit(() => (mayUndo() ? undoMove(this.timeline, track) : undefined));
  }

  redo(track: UndoableTrack): Promise<Refusal | undefined> {
    return this.commit(() => redoMove(this.timeline, track));
  }

  note(note: Note): Promise<Refusal | undefined> {
    const events = vetted<Typed>(NOTE_SCHEMAS, [note]);
    return this.commit(() => (isRefusal(events) ? events : { track: 'notes', events }));
  }

  /** Writes whatever storage lacks, as after it failed or was cleared. */
  async saveAgain(): Promise<void> {
    await this.inTurn(async () => {
      if (this.held.peek() && !this.problem && (await save(this.log)) === 'overtaken') await this.catchUp();
    });
  }

  /** Hears each entry that this tab commits, once it is shown. */
  onEntry(listener: (entry: Entry) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  takeOver(): void {
    this.lock?.takeOver();
  }

  /** Lets go of the game once every command has been committed. */
  async close(): Promise<void> {
    this.listeners.clear();
    await this.queue;
    this.lock?.release();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private commit(move: (now: number) => EntryBody | Refusal | undefined): Promise<Refusal | undefined> {
    return this.inTurn(async () => {
      if (this.problem) return UNREADABLE;
      if (!this.held.peek()) return ELSEWHERE;
      const at = Date.now();
      const body = move(at);
      if (!body || isRefusal(body)) return body;
      if (!body.events.length && body.undoes === undefined && body.redoes === undefined) return undefined;
      return this.write(makeEntry({ gameId: this.id, seq: this.log.entries.length, at }, body));
    });
  }

  private async write(entry: Entry): Promise<Refusal | undefined> {
    this.weight ??= this.log.entries.reduce((sum, other) => sum + weightOf(other), 0);
    const weight = this.weight + weightOf(entry);
    if (entry.seq >= LIMITS.entries || weight > LIMITS.gameBytes) return FULL;

    const entries = [...this.log.entries, entry];
    const log = { row: rowOf(this.log.row.game, this.rules, entries, this.timeline.preview(entry)), entries };
    if ((await save(log)) === 'overtaken') {
      await this.catchUp();
      return OVERTAKEN;
    }
    this.log = log;
    this.weight = weight;
    this.timeline.append(entry);
    this.changes[entry.track === 'map' || entry.track === 'notes' ? entry.track : 'state'].value++;
    for (const listener of this.listeners) listener(entry);
    return undefined;
  }

  private lockChanged(held: boolean): void {
    void this.inTurn(async () => {
      if (held) await Promise.all([this.catchUp().catch(() => undefined), this.drafts.load()]);
      this.held.value = held;
    });
  }

  /** Goes on from what another tab stored. Entries that only this tab has are kept as a game beside it. */
  private async catchUp(): Promise<void> {
    const { row, entries } = await readLog(this.id);
    const mine = this.log.entries;
    const shared = Math.min(mine.length, entries.length);
    const diverged = shared > 0 && mine[shared - 1]?.id !== entries[shared - 1]?.id;
    if (!row || (!diverged && entries.length <= mine.length)) return;
    if (diverged) await save(copyOf(this.log));
    forgetUnsaved(this.id);
    this.adopt({ row, entries });
  }

  private adopt(log: GameLog): void {
    const { timeline, problem } = restore(this.rules, log.entries);
    Object.assign(this, { log, timeline, problem, weight: undefined });
    batch(() => {
      for (const change of Object.values(this.changes)) change.value = change.peek() + 1;
    });
  }
}
