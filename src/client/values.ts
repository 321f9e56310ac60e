import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';

/** One value set, or every value whose key has this beginning removed. */
export type ValueChange = { key: string; value: unknown } | { clear: string };

/** Where values outlast a reload, and reach other tabs. */
export interface ValueStore {
  read(): Promise<ValueChange[]>;
  write(change: ValueChange): void;
  /** Hears what other tabs write. Returns a way to stop. */
  watch(listener: (change: ValueChange) => void): () => void;
}

/** What a screen keeps outside the log, as signals. Until a store is attached they live in memory only, as in replay. */
export class Values {
  private readonly signals = new Map<string, Signal<unknown>>();
  private store: ValueStore | undefined;

  /** Returns a way to stop following other tabs. */
  async attach(store: ValueStore): Promise<() => void> {
    this.store = store;
    const stored = await store.read();
    batch(() => {
      for (const change of stored) this.apply(change);
    });
    return store.watch((change) => this.apply(change));
  }

  /** Unchecked: it may come from another release. */
  get(key: string): ReadonlySignal<unknown> {
    return this.signalOf(key);
  }

  set(key: string, value: unknown): void {
    if (value !== this.signalOf(key).peek()) this.change({ key, value });
  }

  clear(beginning = ''): void {
    this.change({ clear: beginning });
  }

  private change(change: ValueChange): void {
    batch(() => this.apply(change));
    this.store?.write(change);
  }

  private apply(change: ValueChange): void {
    if ('key' in change) this.signalOf(change.key).value = change.value;
    else for (const [key, held] of this.signals) if (key.startsWith(change.clear)) held.value = undefined;
  }

  private signalOf(key: string): Signal<unknown> {
    const held = this.signals.get(key) ?? signal<unknown>(undefined);
    this.signals.set(key, held);
    return held;
  }
}
