import { computed } from '@preact/signals';
import * as v from 'valibot';
import { setupValue } from '../client/device';
import { type Pack, PackHeading } from '../engine/pack';

/** The packs that a setup has taken up. They are copies, so the setup outlasts their deletion. */
export interface HeldPacks<Content> {
  value: Pack<Content>[];
  /** Brings each copy up to date with its pack, if that is still there. */
  follow(offered: readonly Pack<Content>[]): void;
}

export function heldPacks<Content>(
  game: string,
  key: string,
  content: v.GenericSchema<unknown, Content>,
): HeldPacks<Content> {
  const Held = v.array(v.object({ ...PackHeading.entries, id: v.string(), content }));
  const stored = setupValue(game, key, Held as v.GenericSchema<unknown, Pack<Content>[]>, []);
  // A pack can be large, so it is checked once for each change, and not for each read.
  const packs = computed(() => stored.value);
  function hold(next: Pack<Content>[]): void {
    const copies = v.safeParse(Held, next);
    if (copies.success && JSON.stringify(copies.output) !== JSON.stringify(packs.peek())) stored.value = next;
  }
  return {
    get value() {
      return packs.value;
    },
    set value(next) {
      hold(next);
    },
    follow: (offered) => hold(packs.peek().map((copy) => offered.find(({ id }) => id === copy.id) ?? copy)),
  };
}

/** The packs on offer, and before them any that the setup holds although they have been deleted. */
export function withHeld<Offered extends Pack>(offered: readonly Offered[], held: readonly Offered[]): Offered[] {
  return [...held.filter((copy) => !offered.some(({ id }) => id === copy.id)), ...offered];
}

/** A setup as one pack, which is how it is printed. */
export function setupAsPack<Content>(
  game: string,
  pack: Pick<Pack<Content>, 'title' | 'contentNotes' | 'content'>,
): Pack<Content> {
  return { id: 'setup', edition: 1, game, author: '', language: '', ...pack };
}
