import * as v from 'valibot';
import { type Entry, randomId } from '../engine/entry';
import { isRefusal, type Refusal, refuse } from '../engine/game';
import { historyOf } from '../engine/history';
import { LIMITS } from '../engine/limits';
import { gameNamed } from '../engine/notes';
import { rowOf } from '../storage/game-row';
import { addLogs, readLog } from '../storage/logs';
import { readFile } from '../storage/read-file';
import { type LogProblem, restore } from '../storage/restore';
import type { Backup, Save } from '../storage/save-file';
import { copiesOf, setDeleted } from '../storage/shelf';
import { copyOf, rehomed, withNotes } from './copies';
import { keepsakes } from './device';
import type { GameKit } from './kit';
import { type GameLog, save, unsaved } from './saver';

export type KitFinder = (game: string) => Promise<GameKit | undefined>;

/** A game is new here, was here already, or differs from the one that is here and is kept beside it. */
export type Arrival = 'new' | 'known' | 'beside';

export interface ImportedGame {
  id: string;
  arrival: Arrival;
}

export interface ImportedBackup {
  arrivals: Arrival[];
  keepsakes: number;
  /** What could not be taken in whole, a sentence each. */
  problems: string[];
}

export interface RefusedImport extends Refusal {
  /** The readable beginning of a damaged log, on offer as a copy. */
  beginning?: { entries: number; keep(): Promise<ImportedGame> };
}

interface Examined {
  /** Missing if not even the first entry could be read. */
  log?: GameLog;
  readable: number;
  problem?: LogProblem;
}

async function examine({ game, entries }: Save, kitOf: KitFinder): Promise<Examined> {
  const unreadable = (message: string): Examined => ({ readable: 0, problem: { kind: 'damaged', message } });
  const rules = (await kitOf(game))?.rules;
  if (!rules) return unreadable(`It is a save of “${game}”, a game that this Go-Bag does not have.`);
  const { timeline, problem } = restore(rules, entries);
  const read = timeline.steps.map((step) => step.entry);
  if (!read.length) return { readable: 0, problem };
  try {
    historyOf(rules, timeline.steps, 'all');
    rules.view(timeline.state, 'room');
    const row = rowOf(game, rules, read, timeline);
    // The id goes into the page's address, so one that is not ours is replaced.
    const id = /^[\w-]+$/.test(row.id) ? row.id : randomId();
    return { log: { row: { ...row, id }, entries: rehomed(entries as Entry[], id) }, readable: read.length, problem };
  } catch {
    return unreadable('It is damaged: its entries do not add up to a game that can be shown.');
  }
}

/** What was played, apart from key order and from notes such as the game's name. */
function playOf(entries: readonly Entry[]): string[] {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return entries.flatMap(({ id, events, track }) => (track === 'notes' ? [] : JSON.stringify([id, events], sorted)));
}

function beside(log: GameLog): GameLog {
  const name = `${log.row.title.slice(0, LIMITS.text - 20)} (imported copy)`;
  const { row, entries } = copyOf(log);
  return { row: { ...row, title: name }, entries: withNotes(entries, [gameNamed({ name })]) };
}

/**
 * Decides where a log goes. A backup's game is known if it has since been played on; a single save is not,
 * since whoever imports one expects the table that it holds.
 */
async function place(log: GameLog, earlierCounts: boolean): Promise<{ arrival: Arrival; log: GameLog }> {
  const copies = await copiesOf(log.row.origin);
  const play = copies.length ? playOf(log.entries) : [];
  for (const row of copies) {
    const { entries } = await readLog(row.id);
    const stored = playOf(entries);
    if ((earlierCounts || stored.length === play.length) && play.every((step, at) => step === stored[at])) {
      return { arrival: 'known', log: { row, entries } };
    }
  }
  const taken = copies.length > 0 || unsaved.peek().has(log.row.id) || (await readLog(log.row.id)).row;
  return taken ? { arrival: 'beside', log: beside(log) } : { arrival: 'new', log };
}

async function admit(found: GameLog): Promise<ImportedGame> {
  // With storage out of reach, a fresh id is the one way to be sure of overwriting nothing.
  const { arrival, log } = await place(found, false).catch(() => ({ arrival: 'new' as const, log: copyOf(found) }));
  await (arrival === 'known' ? setDeleted(log.row.id, undefined) : save(log));
  return { id: log.row.id, arrival };
}

function withBeginning(refusal: Refusal, { log, readable }: Examined): RefusedImport {
  const { refused, reason } = refusal;
  if (!log) return { refused, reason };
  // Under an id of its own, so that the whole game can still be imported if it turns up.
  const keep = (): Promise<ImportedGame> => admit(copyOf({ row: log.row, entries: log.entries.slice(0, readable) }));
  return { refused, reason, beginning: { entries: readable, keep } };
}

async function importSave(file: Save, kitOf: KitFinder): Promise<ImportedGame | RefusedImport> {
  const examined = await examine(file, kitOf);
  const { log, problem } = examined;
  if (log && problem?.kind !== 'damaged') return admit(log);
  return withBeginning(refuse('damaged', `That file cannot be opened. ${problem?.message}`), examined);
}

async function importKeepsakes(backup: Backup, kitOf: KitFinder, problems: string[]): Promise<number> {
  let added = 0;
  for (const [game, items] of Object.entries(backup.keepsakes)) {
    const schema = (await kitOf(game))?.keepsake;
    const parsed = items.map((item) => schema && v.safeParse(schema, item));
    const sound = parsed.flatMap((result) => (result?.success ? [result.output] : []));
    if (sound.length < items.length) problems.push(`Some of the group’s own cards for “${game}” cannot be read.`);
    if (!schema) continue;
    const kept = keepsakes<unknown>(game);
    const keyOf = (item: unknown): string => JSON.stringify(v.safeParse(schema, item).output);
    const merged = [...new Map([...kept.peek(), ...sound].map((item) => [keyOf(item), item])).values()];
    if (merged.length <= kept.peek().length) continue;
    added += merged.length - kept.peek().length;
    kept.value = merged;
  }
  return added;
}

/** One damaged game does not hold back the rest of a backup. */
async function importBackup(backup: Backup, kitOf: KitFinder): Promise<ImportedBackup> {
  const arrivals: Arrival[] = [];
  const problems: string[] = [];
  const logs = new Map<string, GameLog>();
  for (const [index, file] of backup.saves.entries()) {
    const { log, problem } = await examine(file, kitOf);
    const storable = log?.entries.every(({ seq }, at, all) => Number.isInteger(seq) && seq > (all[at - 1]?.seq ?? -1));
    if (!log || !storable) {
      problems.push(`Game ${index + 1} was left out. ${problem?.message}`);
      continue;
    }
    if (problem) problems.push(`“${log.row.title}” opens read-only. ${problem.message}`);
    const placed = await place(log, true);
    arrivals.push(placed.arrival);
    const fresh = logs.has(placed.log.row.id) ? copyOf(placed.log) : placed.log;
    if (placed.arrival !== 'known') logs.set(fresh.row.id, fresh);
    else await setDeleted(placed.log.row.id, undefined);
  }
  await addLogs([...logs.values()]);
  return { arrivals, problems, keepsakes: await importKeepsakes(backup, kitOf, problems) };
}

/** Takes in a save or a backup. It never overwrites a game, and a refusal changes nothing. */
export async function importText(
  text: string,
  kitOf: KitFinder,
): Promise<ImportedGame | ImportedBackup | RefusedImport> {
  const contents = readFile(text);
  if (isRefusal(contents)) {
    return withBeginning(contents, contents.beginning ? await examine(contents.beginning, kitOf) : { readable: 0 });
  }
  return 'save' in contents ? importSave(contents.save, kitOf) : importBackup(contents.backup, kitOf);
}
