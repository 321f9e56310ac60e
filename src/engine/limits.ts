import { type Refusal, refuse } from './game';
import { msg } from './message';

/** Far above real play. The app writes nothing past these, so whatever it exports it can import. */
export const LIMITS = {
  fileBytes: 100_000_000,
  gameBytes: 20_000_000,
  entries: 50_000,
  /** Objects, lists and texts in one game. They, not its bytes, decide how much memory it takes. */
  values: 3_000_000,
  eventsPerEntry: 500,
  nesting: 24,
  name: 60,
  text: 2_000,
} as const;

export function checkSize(bytes: number): Refusal | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  const sizes = { size: Math.ceil(bytes / 1e6), most: LIMITS.fileBytes / 1e6 };
  return refuse(
    'too-large',
    msg('That file is too large: it has {size, number} MB, and the limit is {most} MB.', sizes),
  );
}
