/** A pack as a file: writing one, finding one in a text, and checking it against its game's schema. */

import * as v from 'valibot';
import { FORMAT_VERSION } from '../engine/entry';
import { type Refusal, refuse } from '../engine/game';
import { joined, type Message, msg } from '../engine/message';
import { PACK_LIMITS, type Pack, PackHeading, packSchema } from '../engine/pack';
import { asPlainText, mapTexts } from '../engine/pack-texts';
import { BAD_SHAPES, checkVersion } from './flaws';
import { indexOf, outlineOf } from './json-outline';

export const PACK_FORMAT = 'go-bag-pack';
export const PACK_MARK = new RegExp(`"format"\\s*:?\\s*"${PACK_FORMAT}"`);

/** A pack's fields as a file has them, not yet checked. */
export type UncheckedPack = Record<string, unknown>;

export const PACK_TOO_LARGE = refuse(
  'large-pack',
  msg('That pack is too large: the limit is {limit, number} MB.', { limit: PACK_LIMITS.bytes / 1e6 }),
);

/** Indents do not count towards the limit, but this is as far as a reader looks. */
const MOST_WITH_LAYOUT = 4 * PACK_LIMITS.bytes;
const LONGEST_FIELD_NAME = 80;

/** Indented by default, since packs are written in editors too. */
export function packFileText({ id, edition, game, title, content, ...rest }: Pack, indent = 2): string {
  const file = { format: PACK_FORMAT, version: FORMAT_VERSION, game, title, id, edition, ...rest, content };
  return JSON.stringify(file, undefined, indent);
}

export function checkPackSize(pack: Pack): Refusal | undefined {
  return new TextEncoder().encode(packFileText(pack, 0)).length > PACK_LIMITS.bytes ? PACK_TOO_LARGE : undefined;
}

/** Reads the outside of the pack in a text that has `PACK_MARK`. */
export function readPackFile(text: string): { pack: UncheckedPack } | Refusal {
  const mark = text.search(PACK_MARK);
  if (indexOf(text, PACK_MARK, mark + 1) < text.length)
    return refuse('many-packs', msg('That holds more than one pack. Give each a file or a message of its own.'));
  const start = text.startsWith('{') ? 0 : Math.min(mark, indexOf(text, /\{\s*"/));
  const stop = Math.min(text.length, start + MOST_WITH_LAYOUT);
  const outline = outlineOf(text, start, stop);
  if (outline.shape === 'cut-off' && stop < text.length) return PACK_TOO_LARGE;
  if (outline.shape !== 'closed') return BAD_SHAPES[outline.shape].file;
  if (outline.bytes > PACK_LIMITS.bytes) return PACK_TOO_LARGE;
  try {
    const { format: _format, $schema: _schema, version, ...pack } = JSON.parse(text.slice(start, outline.end));
    return checkVersion(version)?.file ?? { pack };
  } catch (error) {
    const cause = (error as Error).message;
    return refuse(
      'damaged',
      msg(/* {cause} is technical, and in English. */ 'That pack is not valid JSON: {cause}', { cause }),
    );
  }
}

const PATTERNS: Record<string, Message> = {
  id: msg(/* What is wrong with a field of a pack. */ 'it must be 1 to 80 of A to Z, a to z, 0 to 9, “.”, “-” and “_”'),
  language: msg(/* What is wrong with a field of a pack. */ 'it must be a language code, such as “en” or “pt-BR”'),
};

const KINDS: Record<string, Message> = {
  string: msg(/* What is wrong with a field of a pack. */ 'it must be a text, in quotes'),
  number: msg(/* What is wrong with a field of a pack. */ 'it must be a number, without quotes'),
  integer: msg(/* What is wrong with a field of a pack. */ 'it must be a whole number'),
  boolean: msg(
    /* What is wrong with a field of a pack. Leave “true” and “false” in English. */ 'it must be true or false',
  ),
  array: msg(/* What is wrong with a field of a pack. */ 'it must be a list, in square brackets'),
  strict_object: msg(/* What is wrong with a field of a pack. */ 'it must be an object, in curly brackets'),
};

function causeOf({ type, input, expected, requirement, message, path }: v.GenericIssue, field: string): Message {
  const most = Number(requirement);
  if (path?.at(-1)?.origin === 'key') {
    return expected === 'never'
      ? msg(/* What is wrong with a field of a pack. */ 'this Go-Bag knows no such field')
      : msg(/* What is wrong with a field of a pack. */ 'it is missing');
  }
  switch (type) {
    case 'max_length': {
      const sizes = { length: (input as string | unknown[]).length, most };
      return typeof input === 'string'
        ? msg(
            /* “It” is a field of a pack. */ 'it has {length, plural, other {# characters}}, and the limit is {most}',
            sizes,
          )
        : msg(
            /* “It” is a list in a pack. */ 'it has {length, plural, other {# items}}, and the limit is {most}',
            sizes,
          );
    }
    case 'regex':
    case 'min_length':
      return PATTERNS[field] ?? msg(/* What is wrong with a field of a pack. */ 'it is empty');
    case 'min_value':
      return msg(/* “It” is a number in a pack. */ 'it must be at least {least}', { least: most });
    case 'max_value':
      return msg(/* “It” is a number in a pack. */ 'it must be at most {most}', { most });
    case 'picklist':
      return msg(/* “It” is a field of a pack. */ 'it must be {choices}', {
        choices: joined(expected?.match(/"[^"]*"/g) ?? [], 'or'),
      });
    case 'check':
      return { id: message };
    default:
      return KINDS[type] ?? msg(/* What is wrong with a field of a pack. */ 'it has the wrong kind of value');
  }
}

export function badPackField(field: string, cause: Message): Refusal {
  return refuse(
    'bad-pack',
    msg(/* {cause} is a clause, such as “it is missing”. */ 'That pack has a fault in “{field}”: {cause}.', {
      field: asPlainText(field.slice(0, LONGEST_FIELD_NAME)),
      cause,
    }),
  );
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const field = steps.join('').slice(1);
  return badPackField(field, causeOf(issue, field));
}

/** The id of the game that a pack says it is for. */
export function gameOfPack({ game }: UncheckedPack): { game: string } | Refusal {
  return parsed(v.strictObject({ game: PackHeading.entries.game }), game === undefined ? {} : { game });
}

/** The pack with every default filled in and every text made plain, or the first field that is wrong, and why. */
export function checkPack(unchecked: UncheckedPack, content: v.GenericSchema): Pack | Refusal {
  const pack = parsed(packSchema(content), mapTexts(unchecked, asPlainText));
  return 'refused' in pack ? pack : (checkPackSize(pack) ?? pack);
}
