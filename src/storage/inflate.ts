import { Inflate } from 'fflate';

/** Deflate expands at most about a thousandfold, so this bounds what one step can produce. */
const STEP = 4096;

/** The text in deflated bytes. It stops as soon as there is more than `mostBytes`. */
export function inflateText(packed: Uint8Array, mostBytes: number): { text: string } | 'too-large' | 'damaged' {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  const inflate = new Inflate((chunk, last) => {
    bytes += chunk.length;
    text += decoder.decode(chunk, { stream: !last });
  });
  try {
    for (let at = 0; at < packed.length && bytes <= mostBytes; at += STEP) {
      inflate.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    return 'damaged';
  }
  return bytes > mostBytes ? 'too-large' : { text };
}
