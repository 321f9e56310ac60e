import { living } from '../../rules/lookup';
import { playersWithoutCharacter } from '../../rules/seats';
import type { View } from '../../rules/view';
import { heldBy } from '../parts/asset';

export const FEW_CARDS = 4;
const MOST_RULED_LINES = 3;

export const cardCount = (view: View): number => living(view).length + playersWithoutCharacter(view).length;

/** Few cards with few Assets have room for ruled lines. */
export const isRuled = (view: View): boolean =>
  cardCount(view) <= FEW_CARDS && living(view).every((character) => heldBy(character).length <= MOST_RULED_LINES);

/** One row of up to four cards, or else two even rows. */
export const columnsFor = (cards: number): number => (cards <= 4 ? cards : Math.min(4, Math.ceil(cards / 2)));

/** An upright tablet is too narrow for a row of four. */
export const uprightColumnsFor = (cards: number): number => (cards === 4 ? 2 : columnsFor(cards));
