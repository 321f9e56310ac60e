import { Values } from './values';

/** What belongs to this device rather than to one game: settings, and setups that have not begun. */
export const deviceValues = new Values();

export interface Preference<T> {
  value: T;
}

/** The values that a setting may have, or a test of one. Not a schema, which would put their library on the first screen. */
type Allowed<T> = readonly T[] | ((stored: unknown) => boolean);

/** A setting that every tab shares. A component that reads its `value` follows it. */
export function preference<const T>(name: string, allowed: Allowed<T>, initial: T): Preference<T> {
  const key = `preference/${name}`;
  return {
    get value() {
      const stored = deviceValues.get(key).value;
      const fits = typeof allowed === 'function' ? allowed(stored) : allowed.includes(stored as T);
      return fits ? (stored as T) : initial;
    },
    set value(next) {
      deviceValues.set(key, next);
    },
  };
}

export const ON_OR_OFF: readonly boolean[] = [true, false];
