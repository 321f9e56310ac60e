import { useReducer, useRef } from 'preact/hooks';
import type { Message } from '../../engine/message';
import type { Pack } from '../../engine/pack';
import { savePack } from '../../host/packs';
import { canonical } from '../../host/placing';
import type { PackKit } from '../../parts/packs/pack-kit';
import { inWords } from './listed-pack';

interface Editing {
  /** As it was typed, with any text that is too long. */
  pack: Pack;
  /** Whether what is stored had to be cut to fit. */
  cut: boolean;
  problem?: Message;
  /** Counts the changes from other tabs, after which the fields start afresh. */
  revision: number;
}

const textOf = (pack: Pack): string => canonical({ ...pack, edition: undefined });

/** Saves each change at once, and follows what another tab saves. */
export function useEditing(stored: Pack, kit: PackKit): Editing & { change(edit: (pack: Pack) => Pack): void } {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const held = useRef({ pack: stored, cut: false, revision: 0, saved: textOf(stored), saving: 0 } as Editing & {
    saved: string;
    saving: number;
  }).current;
  if (!held.saving && textOf(stored) !== held.saved) {
    Object.assign(held, { pack: stored, cut: false, saved: textOf(stored), revision: held.revision + 1 });
  }
  const change = async (edit: (pack: Pack) => Pack): Promise<void> => {
    held.pack = edit(held.pack);
    const { fit, cut } = inWords(held.pack, kit);
    held.cut = cut;
    held.saving++;
    redraw(undefined);
    held.problem = (await savePack(fit))?.reason;
    if (!held.problem) held.saved = textOf(fit);
    held.saving--;
    redraw(undefined);
  };
  return { ...held, change };
}
