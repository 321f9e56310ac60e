import { useReducer, useState } from 'preact/hooks';
import type { Message } from '../../engine/message';
import type { Pack } from '../../engine/pack';
import { canonical } from '../../host/canonical';
import { savePack } from '../../host/packs';
import type { PackKit } from '../../parts/packs/pack-kit';
import { inWords } from './listed-pack';

interface Editing {
  /** As it was typed, with any text that is too long. */
  pack: Pack;
  problem?: Message;
  /** Counts the changes from other tabs, after which the fields start afresh. */
  revision: number;
}

interface Held extends Editing {
  /** What storage should hold once this tab's writes are done. */
  saved: string;
  saving: number;
  /** The names of the fields that storage may not have yet. */
  unsaved: { heading: Set<string>; content: Set<string> };
}

export type ChangePack = (heading: Partial<Pack>, content?: object) => void;

const textOf = (pack: Pack): string => canonical({ ...pack, edition: undefined });
const noFields = (): Held['unsaved'] => ({ heading: new Set(), content: new Set() });
const only = (names: Set<string>, from: unknown): object =>
  Object.fromEntries(Object.entries(from as object).filter(([name]) => names.has(name)));

/** Saves each change at once, and follows what another tab saves. It writes only the fields that were changed here. */
export function useEditing(stored: Pack, kit: PackKit): Editing & { change: ChangePack } {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [held] = useState(
    (): Held => ({ pack: stored, revision: 0, saved: textOf(stored), saving: 0, unsaved: noFields() }),
  );
  if (!held.saving && !held.problem && textOf(stored) !== held.saved) {
    Object.assign(held, { pack: stored, saved: textOf(stored), revision: held.revision + 1 });
  }
  const change = async (heading: Partial<Pack>, content: object = {}): Promise<void> => {
    const { pack, unsaved } = held;
    held.pack = { ...pack, ...heading, content: { ...(pack.content as object), ...content } };
    for (const name of Object.keys(heading)) unsaved.heading.add(name);
    for (const name of Object.keys(content)) unsaved.content.add(name);
    const { fit, whole } = inWords(held.pack, kit);
    // A title that is an id is stored in words from the first change on.
    if (stored.title.startsWith('§')) unsaved.heading.add('title');
    const changesIn = (one: Pack): Partial<Pack<object>> => ({
      ...only(unsaved.heading, one),
      content: only(unsaved.content, one.content),
    });
    Object.assign(held, { saved: textOf(whole), saving: held.saving + 1 });
    redraw(undefined);
    held.problem = (await savePack(fit.id, changesIn(fit), changesIn(whole)))?.reason;
    if (!--held.saving && !held.problem) held.unsaved = noFields();
    redraw(undefined);
  };
  return { ...held, change };
}
