import { plain } from '../engine/names';
import { translate } from './translate';

/** Lists of ideas, the best fitting first. */
export type IdeaTiers = readonly (readonly string[])[];

/** One list, or tiers that are worked out only when someone asks. */
export type IdeaSource = readonly string[] | (() => IdeaTiers);

export const tiersFrom = (source: IdeaSource): IdeaTiers => (typeof source === 'function' ? source() : [source]);

/** Leaves out every idea that reads like a used text, or like an earlier idea. */
export function unused(tiers: IdeaTiers, used: readonly string[]): string[][] {
  const seen = new Set(used.map((text) => plain(translate(text))));
  return tiers.map((tier) =>
    tier.filter((idea) => {
      const words = plain(translate(idea));
      return !seen.has(words) && seen.add(words);
    }),
  );
}

const RECENT = 8;

/** What any field offered last, so that the next one does not begin with the same. */
let recent: string[] = [];

/**
 * Draws at random from the best tier that has something new. `offered` is what this field has shown, oldest first: none
 * of it comes again until all else has.
 */
export function drawIdea(tiers: IdeaTiers, offered: readonly string[] = []): string | undefined {
  const without = (shown: readonly string[]): string[] | undefined =>
    tiers.map((tier) => tier.filter((idea) => !shown.includes(idea))).find(({ length }) => length > 0);
  const fresh = without([...offered, ...recent]) ?? without(offered);
  const idea = fresh
    ? fresh[Math.floor(Math.random() * fresh.length)]
    : offered.find((shown) => tiers.some((tier) => tier.includes(shown)));
  if (idea !== undefined) recent = [...recent, idea].slice(-RECENT);
  return idea;
}
