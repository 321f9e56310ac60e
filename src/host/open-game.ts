import { type Entry, type EntryBody, makeEntry } from '../engine/entry';
import { type Game, isRefusal, type Refusal, refuse, type Typed } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { msg } from '../engine/message';
import { decideMove, validateEvents } from '../engine/moves';
import { NOTE_SCHEMAS, type Note } from '../engine/notes';
import { sumOf } from '../engine/numbers';
import type { Timeline } from '../engine/timeline';
import { rowOf } from '../storage/game-row';
import { readLog } from '../storage/logs';
import { type LogProblem, restore } from '../storage/restore';
import { copyOf } from './copies';
import { channelOf, type News } from './other-tabs';
import { findLog, forgetUnsaved, type GameLog, save } from './saver';
import { lockGame, type TabLock } from './tab-lock';

const ELSEWHERE = refuse('elsewhere', msg('This game is open in another tab. Take it over to play here.'));
const UNREADABLE = refuse('read-only', msg('This game cannot be read in full, so nothing can be added to it.'));
const OVERTAKEN = refuse('overtaken', msg('Another tab moved this game on. This is how it stands now; tap again.'));
const FULL = refuse('full', msg('This game is as long as a game can be. It is all saved, but it can take no more.'));

/** An upper bound on the bytes of a log in a file, without encoding it. */
function weightOf(entry: Entry): number {
  const text = JSON.stringify(entry);
  return text.length + 2 * (text.match(/[^ -~]/g)?.length ?? 0);
}

/** One open game. Commands wait their turn, are committed, and only then shown. */
export class OpenGame {
  /** Whether this tab may write. Another that has the game open follows it. */
  held = false;
  /** The entry, if any, for a deadline that had passed before this tab had the game. */
  overdue: number | undefined;
  /** Phones may have made secret moves after any entry below this number. It never says whether they did. */
  phonesUntil = 0;
  /** The ids of the entries that phones have sent since the game was opened. */
  readonly phoneMoves = new Set<string>();
  timeline!: Timeline;
  problem: LogProblem | undefined;
  log!: GameLog;
  private readonly stored: boolean;
  private weight: number | undefined;
  private readonly listeners = new Set<(live?: Entry) => void>();
  private readonly otherTabs: BroadcastChannel | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lock: TabLock | undefined;

  private constructor(
    readonly rules: Game,
    log: GameLog,
    inMemory?: Timeline,
  ) {
    this.stored = !inMemory;
    this.adopt(log, inMemory && { timeline: inMemory });
    if (inMemory) return;
    this.otherTabs = channelOf(this.id);
    this.otherTabs.onmessage = ({ data }: MessageEvent<News | null>) => void this.inTurn(() => this.follow(data));
  }

  /** A game that never reaches storage or another tab, such as a lesson. The rules made it, so it is not validated. */
  static inMemory(rules: Game, log: GameLog, timeline: Timeline): OpenGame {
    return Object.assign(new OpenGame(rules, log, timeline), { held: true });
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
      const log = await findLog(id);
      if (!log) return undefined;
      game = new OpenGame(await rulesOf(log.row.game), log);
      game.lock = lock;
      game.held = heldAtFirst === true;
      if (held !== heldAtFirst) game.lockChanged(held === true);
      return game;
    } finally {
      if (!game) lock.release();
    }
  }

  get id(): string {
    return this.log.row.id;
  }

  /** A command of the host's own. Screens send theirs through a connection. */
  attempt(...commands: Typed[]): Promise<Refusal | undefined> {
    return this.commit((now) => decideMove(this.rules, this.timeline, commands, { seed: this.timeline.seed, now }));
  }

  /** Notes are also made away from the table, as in the library, so they take the game from whichever tab has it. */
  async note(note: Note): Promise<Refusal | undefined> {
    const events = validateEvents<Typed>(NOTE_SCHEMAS, [note]);
    if (!this.held && !this.problem && !isRefusal(events)) await this.takeOver();
    return this.commit(() => (isRefusal(events) ? events : { track: 'notes', events }));
  }

  /** Writes whatever storage lacks, as after it failed or was cleared. */
  async saveAgain(): Promise<void> {
    await this.inTurn(async () => {
      if (this.held && !this.problem && (await save(this.log)) === 'overtaken') await this.catchUp();
    });
  }

  /** Hears every change once it is stored. `live` is the entry, if this tab has just added it. */
  onChange(listener: (live?: Entry) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A command that is sent once this is done finds the game held. */
  async takeOver(): Promise<void> {
    if (!this.held) await this.lock?.takeOver();
  }

  /** Lets go of the game once every command has been committed. */
  async close(): Promise<void> {
    this.listeners.clear();
    await this.queue;
    this.held = false;
    this.otherTabs?.close();
    this.lock?.release();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /**
   * `move` is asked for the entry when its turn comes. It may give several, with nothing between them. A move with
   * an `id` is made once, however often it is sent.
   */
  commit(move: (now: number) => EntryBody | EntryBody[] | Refusal, id?: string): Promise<Refusal | undefined> {
    return this.inTurn(async () => {
      if (id && this.log.entries.some((entry) => entry.id === id)) return undefined;
      if (this.problem) return UNREADABLE;
      if (!this.held) return ELSEWHERE;
      const at = Date.now();
      const bodies = move(at);
      if (isRefusal(bodies)) return bodies;
      for (const body of [bodies].flat()) {
        if (!body.events.length && body.undoes === undefined && body.redoes === undefined) continue;
        const entry = makeEntry({ gameId: this.id, seq: this.log.entries.length, at }, body);
        const refusal = await this.write({ ...entry, id: id ?? entry.id });
        if (refusal) return refusal;
      }
      return undefined;
    });
  }

  private async write(entry: Entry): Promise<Refusal | undefined> {
    this.weight ??= sumOf(this.log.entries, weightOf);
    const weight = this.weight + weightOf(entry);
    if (entry.seq >= LIMITS.entries || weight > LIMITS.gameBytes) return FULL;

    const entries = [...this.log.entries, entry];
    const log = { row: rowOf(this.log.row.game, this.rules, entries, this.timeline.preview(entry)), entries };
    if (this.stored && (await save(log)) === 'overtaken') {
      await this.catchUp();
      return OVERTAKEN;
    }
    this.log = log;
    this.weight = weight;
    this.timeline.append(entry);
    this.otherTabs?.postMessage({ row: log.row, entry, after: entries.at(-2)?.id } satisfies News);
    this.changed(entry);
    return undefined;
  }

  private changed(live?: Entry): void {
    for (const listener of this.listeners) listener(live);
  }

  private lockChanged(held: boolean): void {
    void this.inTurn(async () => {
      if (held) await this.catchUp().catch(() => undefined);
      this.held = held;
      this.changed();
    });
  }

  /** The entry comes with the news, so that a tab can follow even a game that storage has no room for. */
  private async follow(news: News | null): Promise<void> {
    if (!news || this.problem || news.after !== this.log.entries.at(-1)?.id)
      return this.catchUp().catch(() => undefined);
    const { row, entry } = news;
    const log = { row, entries: [...this.log.entries, entry] };
    try {
      this.timeline.append(entry);
      Object.assign(this, { log, weight: undefined });
      this.changed();
    } catch {
      // The other tab runs a later release. Reading the whole log names the problem.
      this.adopt(log);
    }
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

  private adopt(log: GameLog, { timeline, problem } = restore(this.rules, log.entries)): void {
    Object.assign(this, { log, timeline, problem, weight: undefined });
    this.changed();
  }
}
