import { type Signal, signal } from '@preact/signals';
import { deleteValues, readValues, writeValue } from '../storage/values';

/** Signals that outlive a reload. Without a prefix they live in memory only, as in replay. */
export class Drafts {
  private readonly stored = new Map<string, unknown>();
  private readonly signals = new Map<string, { held: Signal<unknown>; initial: unknown }>();
  private restoring = false;

  constructor(private readonly prefix?: string) {}

  /** Never fails: a lost draft must not keep a game from opening. */
  async load(): Promise<void> {
    if (this.prefix === undefined) return;
    for (const { key, value } of await readValues(this.prefix).catch(() => [])) {
      const name = key.slice(this.prefix.length);
      this.stored.set(name, value);
      this.quietlySet(name, value);
    }
  }

  get<T>(key: string, initial: T): Signal<T> {
    const known = this.signals.get(key);
    if (known) return known.held as Signal<T>;
    const held = signal(this.stored.has(key) ? (this.stored.get(key) as T) : initial);
    this.signals.set(key, { held, initial });
    let written = held.peek();
    held.subscribe((value) => {
      if (value === written) return;
      written = value;
      if (this.prefix !== undefined && !this.restoring) writeValue(this.prefix + key, value).catch(() => undefined);
    });
    return held;
  }

  /** Returns every draft whose key has this beginning to its initial value. */
  clear(beginning = ''): void {
    for (const key of this.stored.keys()) if (key.startsWith(beginning)) this.stored.delete(key);
    for (const [key, { initial }] of this.signals) if (key.startsWith(beginning)) this.quietlySet(key, initial);
    if (this.prefix !== undefined) deleteValues(this.prefix + beginning).catch(() => undefined);
  }

  private quietlySet(key: string, value: unknown): void {
    const known = this.signals.get(key);
    this.restoring = true;
    if (known) known.held.value = value;
    this.restoring = false;
  }
}
