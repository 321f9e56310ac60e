import * as v from 'valibot';
import { isRefusal, type Refusal, refuse } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { type Message, msg } from '../engine/message';
import { PACK_LIMITS } from '../engine/pack';
import { BAD_SHAPES, checkVersion } from './flaws';
import { indexAfter, indexOf, nextItem, outlineOf, parseJson } from './json-outline';
import { PACK_FORMAT, PACK_MARK, readPackFile, type UncheckedPack } from './pack-file';
import { fromPackLink } from './pack-link';
import { readSave, type SaveContents } from './read-save';
import { BACKUP_FORMAT, type Backup, SAVE_FORMAT } from './save-file';
import { fromPastedText } from './text-form';

/** A backup, taken apart. Its games stay text until their turn, so that only one at a time takes memory. */
export interface BackupContents {
  gameTexts: string[];
  packs: UncheckedPack[];
  keepsakes: Backup['keepsakes'];
  /** What is wrong with the file outside its games, a sentence each. */
  problems: Message[];
}

export type FileContents = SaveContents | { backup: BackupContents } | { pack: UncheckedPack };

// Inside a JSON string every quote is escaped, so nothing that a user typed can match these.
const SAVE_MARK = new RegExp(`"format"\\s*:?\\s*"${SAVE_FORMAT}"`);
const BACKUP_MARK = new RegExp(`"format"\\s*:?\\s*"${BACKUP_FORMAT}"`);
const GAMES_START = /"games"\s*:?\s*\[/;
const SAVE_START = new RegExp(`\\{\\s*(?:"version"\\s*:\\s*\\d+\\s*,\\s*)?(?:${SAVE_MARK.source}|"game"|"entries")`);

const Keepsakes = v.record(v.string(), v.array(v.unknown()));

/** Finds each game by its own beginning, so that damage to one never reaches the next. */
function splitGames(text: string, start: number): { gameTexts: string[]; cutOff: boolean } {
  const gameTexts: string[] = [];
  let cutOff = true;
  let next = 0;
  for (let at = nextItem(text, start); at < text.length && gameTexts.length <= LIMITS.entries; ) {
    if (next <= at) next = indexOf(text, SAVE_START, at + 1);
    if (text[at] === ']') {
      [at, cutOff] = [next, false];
      continue;
    }
    const outline = outlineOf(text, at, next);
    const closedAt = outline.shape === 'closed' ? outline.end : at;
    const whole = text.slice(at, closedAt).includes('"entries"') && text[nextItem(text, closedAt)] !== '}';
    const end = whole ? closedAt : next;
    gameTexts.push(text.slice(at, end));
    cutOff = whole || outline.shape === 'cut-off';
    at = nextItem(text, end);
  }
  return { gameTexts, cutOff };
}

function keepsakesIn(text: string): Backup['keepsakes'] | undefined {
  const start = indexAfter(text, /"keepsakes"\s*:?\s*/);
  if (start === undefined) return {};
  const outline = outlineOf(text, start);
  const json = outline.shape === 'closed' && parseJson(text.slice(start, outline.end));
  return v.is(Keepsakes, json) ? json : undefined;
}

/** Each is measured and parsed by itself, so that a damaged one costs at most those after it. */
function packsIn(text: string): { packs: UncheckedPack[]; whole: boolean } {
  const packs: UncheckedPack[] = [];
  const start = indexAfter(text, /"packs"\s*:?\s*\[/);
  if (start === undefined) return { packs, whole: true };
  let [at, seen] = [nextItem(text, start), 0];
  for (; text[at] === '{' && seen < 2 * PACK_LIMITS.packs; seen++) {
    const outline = outlineOf(text, at);
    if (outline.shape !== 'closed') break;
    const pack = outline.bytes <= PACK_LIMITS.bytes && parseJson(text.slice(at, outline.end));
    if (pack) packs.push(pack as UncheckedPack);
    at = nextItem(text, outline.end);
  }
  return { packs, whole: text[at] === ']' && packs.length === seen };
}

function readBackup(text: string): FileContents {
  const start = indexAfter(text, GAMES_START) ?? indexOf(text, SAVE_START);
  // Each game states its version too, so one that is missing here costs nothing.
  const version = /"version"\s*:\s*(\d+)/.exec(text.slice(0, start))?.[1];
  const wrongVersion = version && checkVersion(Number(version));
  if (wrongVersion) return wrongVersion.file;
  const { gameTexts, cutOff } = splitGames(text, start);
  if (gameTexts.length > LIMITS.entries) return BAD_SHAPES['too-long'].file;
  const keepsakes = keepsakesIn(text);
  const { packs, whole } = packsIn(text);
  const problems = [
    ...(cutOff ? [msg('The backup ends too early, so any games that came after its end are missing.')] : []),
    ...(whole ? [] : [msg('Some packs were left out: that part of the backup is damaged, or past a limit.')]),
    ...(keepsakes ? [] : [msg('The group’s own cards were left out: that part of the backup is damaged.')]),
  ];
  return { backup: { gameTexts, packs, keepsakes: keepsakes ?? {}, problems } };
}

function whyNotOurs(text: string): Refusal {
  if (!text) return refuse('empty', msg('That is not a Go-Bag save: it is empty.'));
  if (text.slice(0, 4).includes('\0')) {
    return refuse(
      'not-json',
      msg('That is not a Go-Bag save: it is not text, or it is UTF-16 without a byte-order mark. Save it as UTF-8.'),
    );
  }
  if (new RegExp(`[“”](${SAVE_FORMAT}|${BACKUP_FORMAT}|${PACK_FORMAT})[“”]`).test(text)) {
    return refuse(
      'damaged',
      msg('That text was altered on its way: its quotes were curled. Send it with “Copy as text”.'),
    );
  }
  if (!/^[[{]/.test(text))
    return refuse(
      'not-json',
      msg('That is not a Go-Bag save: it holds neither a save’s JSON nor a game copied as text.'),
    );
  const { shape } = outlineOf(text);
  return shape === 'closed'
    ? refuse('foreign', msg('That is not a Go-Bag save: it is JSON from some other app.'))
    : BAD_SHAPES[shape].file;
}

/** Undefined if the text holds no JSON of ours. A greeting before it and a signature after it do no harm. */
function readJson(text: string, mostGameBytes: number): FileContents | undefined {
  const mark = text.search(SAVE_MARK);
  // A cut-off backup whose keys were sorted has lost its own mark.
  if (BACKUP_MARK.test(text) || (mark > 0 && GAMES_START.test(text.slice(0, mark)))) return readBackup(text);
  if (mark < 0) return PACK_MARK.test(text) ? readPackFile(text) : undefined;
  const start = text.startsWith('{') ? 0 : Math.min(indexOf(text, SAVE_START), mark);
  if (indexOf(text, SAVE_MARK, mark + 1) === text.length) return readSave(text.slice(start), 'file', mostGameBytes);
  // Several saves in one text are taken like a backup.
  const gameTexts = text.slice(start).split(new RegExp(`(?=${SAVE_START.source})`), LIMITS.entries + 1);
  if (gameTexts.length > LIMITS.entries) return BAD_SHAPES['too-long'].file;
  return { backup: { gameTexts, packs: [], keepsakes: {}, problems: [] } };
}

/** Reads the outside of a save, a backup or a pack: as JSON, in the text form, or in a link. `restore` reads the entries. */
export function readFile(raw: string, mostGameBytes: number = LIMITS.gameBytes): FileContents {
  const text = raw.replace(/(^|\n)(?:> ?){1,20}/g, '$1').trim();
  const json = readJson(text, mostGameBytes);
  if (json) return json;
  const unpacked = fromPackLink(text) ?? fromPastedText(text);
  if (unpacked === undefined) return whyNotOurs(text);
  return isRefusal(unpacked) ? unpacked : (readJson(unpacked, mostGameBytes) ?? whyNotOurs(unpacked));
}
