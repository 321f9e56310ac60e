import type { State } from './state';

/** More than any list of ideas holds, and few enough that a long game stays quick. */
const MOST_REMEMBERED = 120;

/** Notes texts that the story has used and that nothing else in the state will keep. */
export function noteTold(state: State, ...texts: string[]): void {
  const fresh = texts.filter((text) => text && !state.told?.includes(text));
  if (fresh.length) state.told = [...(state.told ?? []), ...fresh].slice(-MOST_REMEMBERED);
}
