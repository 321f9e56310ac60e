import * as v from 'valibot';
import { Id } from '../engine/fields';
import { type Refusal, refuse } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { msg } from '../engine/message';
import { BAD_SHAPES, badField, checkVersion, type Flaw, NOT_JSON, type Subject } from './flaws';
import { indexAfter, nextItem, outlineOf, parseJson } from './json-outline';
import type { Save } from './save-file';

/** A damaged save is refused, but may come with the save that its beginning makes. */
export type SaveContents = { save: Save } | (Refusal & { beginning?: Save });

const SaveSchema = v.object({ game: Id, entries: v.array(v.unknown()) });

/** The entries that stand before the damage in a save that is no longer valid JSON. */
function beginningOf(text: string): Save | undefined {
  const game = /"game"\s*:?\s*"([\w-]{1,80})"/.exec(text)?.[1];
  let at = indexAfter(text, /"entries"\s*:?\s*\[/);
  if (!game || at === undefined) return undefined;
  const entries: unknown[] = [];
  for (let values = 0; entries.length < LIMITS.entries; ) {
    at = nextItem(text, at);
    const outline = outlineOf(text, at);
    if (outline.shape !== 'closed') break;
    values += outline.values;
    const entry = values <= LIMITS.values && parseJson(text.slice(at, outline.end));
    if (!entry) break;
    entries.push(entry);
    at = outline.end;
  }
  return { game, entries };
}

/** Reads the save that `text` begins with. Only a file of its own has a `mostBytes`. */
export function readSave(text: string, subject: Subject, mostBytes = Number.POSITIVE_INFINITY): SaveContents {
  const broken = (flaw: Flaw): SaveContents => ({ ...flaw[subject], beginning: beginningOf(text) });
  const outline = outlineOf(text);
  if (outline.shape === 'cut-off') return broken(BAD_SHAPES['cut-off']);
  if (outline.shape !== 'closed') return BAD_SHAPES[outline.shape][subject];
  if (outline.bytes > mostBytes) {
    const sizes = { size: Math.ceil(outline.bytes / 1e6), limit: mostBytes / 1e6 };
    return refuse(
      'large-game',
      msg('That file is too large: its game has {size, number} MB, and the limit is {limit, number} MB.', sizes),
    );
  }
  const json = parseJson(text.slice(0, outline.end)) as { format?: unknown; version?: unknown } | undefined;
  if (!json) return broken(NOT_JSON);
  // A game inside a backup may leave its format and version to the backup.
  const wrongVersion = json.format !== undefined && checkVersion(json.version);
  if (wrongVersion) return wrongVersion[subject];
  const result = v.safeParse(SaveSchema, json, { abortEarly: true });
  if (result.success) return { save: result.output };
  const field = v.getDotPath(result.issues[0]) ?? 'entries';
  return badField(field)[subject];
}
