/** A pack in a link's fragment, which no server sees: its file, deflated, in base64url, then a dot and a check. */

import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { type Refusal, refuse } from '../engine/game';
import { msg } from '../engine/message';
import { PACK_LIMITS, type Pack } from '../engine/pack';
import { fingerprint } from './fingerprint';
import { inflateText } from './inflate';
import { PACK_TOO_LARGE, packFileText } from './pack-file';

const LINK = /#\/add-pack\/([\w-]*)(?:\.([\da-f]{8}))?/;

const CUT_OFF = refuse(
  'cut-off',
  msg('That link is cut off: its end is missing. Ask for the pack as a file or as text.'),
);
const ALTERED = refuse('damaged', msg('That link was altered on its way. Ask for the pack as a file or as text.'));

const checkOf = (data: string): string => fingerprint(data).toString(16).padStart(8, '0');

export function fragmentOfBytes(packed: Uint8Array): string {
  const data = btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#/add-pack/${data}.${checkOf(data)}`;
}

export function packFragment(pack: Pack): string {
  return fragmentOfBytes(deflateSync(strToU8(packFileText(pack, 0)), { level: 9 }));
}

/** The file in the link that is somewhere in this text, or undefined if there is none. */
export function fromPackLink(text: string): string | Refusal | undefined {
  const [, data, check] = LINK.exec(text) ?? [];
  if (data === undefined) return undefined;
  if (data.length > 2 * PACK_LIMITS.bytes) return PACK_TOO_LARGE;
  if (!check) return CUT_OFF;
  // Base64 never leaves one digit over.
  if (check !== checkOf(data) || data.length % 4 === 1) return ALTERED;
  const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const file = inflateText(packed, PACK_LIMITS.bytes);
  if (file === 'too-large') return PACK_TOO_LARGE;
  return file === 'damaged' ? ALTERED : file.text;
}
