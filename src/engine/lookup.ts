export function byId<Item extends { id: string }>(items: readonly Item[], id: string | undefined): Item | undefined {
  return items.find((item) => item.id === id);
}

/** In a log it is damage. In a command it is a refusal. */
export class NotInGame extends Error {}

export function required<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new NotInGame(`it names ${what} that the game does not have`);
  return found;
}
