/** Why a file, or one game inside a backup, cannot be read. */
import { FORMAT_VERSION } from '../engine/entry';
import { type Refusal, refuse } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { type Message, msg } from '../engine/message';

/** A sentence about a game follows one that has named it, so it says "It". */
export type Subject = 'file' | 'game';

export type Flaw = Record<Subject, Refusal>;

function flaw(refused: string, file: Message, game: Message): Flaw {
  return { file: refuse(refused, file), game: refuse(refused, game) };
}

export const BAD_SHAPES = {
  'cut-off': flaw(
    'cut-off',
    msg('That file is cut off: it ends too early, so part of it is missing.'),
    msg(/* “It” is a game. */ 'It is cut off: it ends too early, so part of it is missing.'),
  ),
  'too-deep': flaw(
    'too-deep',
    msg('That file is nested too deeply: the limit is {limit, plural, other {# levels}}.', { limit: LIMITS.nesting }),
    msg(/* “It” is a game. */ 'It is nested too deeply: the limit is {limit, plural, other {# levels}}.', {
      limit: LIMITS.nesting,
    }),
  ),
  'too-long': flaw(
    'too-long',
    msg('That file has too many entries: the limit is {limit, number} in a list.', { limit: LIMITS.entries }),
    msg(/* “It” is a game. */ 'It has too many entries: the limit is {limit, number} in a list.', {
      limit: LIMITS.entries,
    }),
  ),
  'too-many': flaw(
    'too-many',
    msg('That file holds too many values: the limit is {limit, number} a game.', { limit: LIMITS.values }),
    msg(/* “It” is a game. */ 'It holds too many values: the limit is {limit, number} a game.', {
      limit: LIMITS.values,
    }),
  ),
};

export const NOT_JSON = flaw(
  'damaged',
  msg('That file is damaged: its text was changed, and is no longer valid JSON.'),
  msg(/* “It” is a game. */ 'It is damaged: its text was changed, and is no longer valid JSON.'),
);

const NO_VERSION = flaw(
  'damaged',
  msg(/* Leave “version” in English. */ 'That file is damaged: its “version” is missing or wrong.'),
  msg(/* “It” is a game. Leave “version” in English. */ 'It is damaged: its “version” is missing or wrong.'),
);

export function badField(field: string): Flaw {
  return flaw(
    'damaged',
    msg('That file is damaged: “{field}” is missing or wrong.', { field }),
    msg(/* “It” is a game. */ 'It is damaged: “{field}” is missing or wrong.', { field }),
  );
}

export function checkVersion(version: unknown): Flaw | undefined {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return NO_VERSION;
  if (version <= FORMAT_VERSION) return undefined;
  const versions = { version, latest: FORMAT_VERSION };
  return flaw(
    'newer',
    msg(
      'That file is from a newer Go-Bag. It has format version {version}, and this app reads up to {latest}. Update the app, then import it again.',
      versions,
    ),
    msg(
      /* “It” is a game. */ 'It is from a newer Go-Bag. It has format version {version}, and this app reads up to {latest}. Update the app, then import it again.',
      versions,
    ),
  );
}
