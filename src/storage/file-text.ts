import { LIMITS } from '../engine/limits';

/** The text of a file, however mail, chat or an editor has encoded it. */
export function decodeFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    // As a stream, so that a file cut off inside a character is still taken for UTF-8.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Without what a chat or an old editor puts around the text: a code fence, an end-of-file mark. */
export function unwrapped(text: string): string {
  let end = text.length;
  while (end > 0 && (text.charCodeAt(end - 1) <= 32 || text[end - 1] === '`')) end--;
  return text
    .slice(0, end)
    .trim()
    .replace(/^```\w*\s*/, '');
}

export type Outline =
  | { shape: 'closed' | 'too-deep' | 'too-long' }
  /** `lastItemEnd` is just after the last complete item of a top-level list. */
  | { shape: 'cut-off'; lastItemEnd: number };

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\,[]{}', (mark) =>
  mark.charCodeAt(0),
);

/** Measures JSON without building it, so that a file past the limits is refused before it costs time or memory. */
export function outlineOf(text: string): Outline {
  const commas = new Uint32Array(LIMITS.nesting + 1);
  let depth = 0;
  let lastItemEnd = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (quoted) {
      if (code === BACKSLASH) at++;
      else if (code === QUOTE) quoted = false;
    } else if (code === QUOTE) {
      quoted = true;
    } else if (code === COMMA) {
      const seen = (commas[depth] ?? 0) + 1;
      if (seen >= LIMITS.entries) return { shape: 'too-long' };
      commas[depth] = seen;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > LIMITS.nesting) return { shape: 'too-deep' };
      commas[depth] = 0;
    } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --depth === 2) {
      lastItemEnd = at + 1;
    }
  }
  return depth > 0 ? { shape: 'cut-off', lastItemEnd } : { shape: 'closed' };
}
