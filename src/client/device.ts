import type * as v from 'valibot';
import { type Draft, type DraftSpec, type DraftValue, openDraft } from './draft';
import { deviceValues } from './preference';

/** A part of a setup that has not begun its game yet. Starting the game clears it. */
export function setupDraft<Fields extends v.ObjectEntries>(
  game: string,
  { key, moment = 0, ...spec }: Omit<DraftSpec<Fields>, 'moment'> & Partial<Pick<DraftSpec<Fields>, 'moment'>>,
): Draft<DraftValue<Fields>> {
  return openDraft(deviceValues, { ...spec, key: `setup/${game}/${key}`, moment });
}

/** A `setupDraft` of a single value, read and set as a signal is. */
export function setupValue<T>(
  game: string,
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
): { value: T } {
  const fields: v.ObjectEntries = { value: schema };
  const draft = setupDraft(game, { key, fields, initial: { value: initial } });
  return {
    get value() {
      return draft.value.value as T;
    },
    set value(value) {
      draft.set({ value });
    },
  };
}

export function clearSetup(game: string): void {
  deviceValues.clear(`setup/${game}/`);
}
