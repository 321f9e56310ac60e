export const KEY_LENGTH = 6;

/** A short key for a message, so that a built catalogue need not repeat the English. It is FNV-1a, and never stored. */
export function keyOf(id: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return (hash >>> 1).toString(36).padStart(KEY_LENGTH, '0');
}
