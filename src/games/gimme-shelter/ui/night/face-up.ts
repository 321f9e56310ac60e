import type { Message } from '../../../../engine';
import { type EventCard, withFace } from '../../content/event-cards';
import { cardOf } from '../../rules/event-deck';
import { lotsInWords } from '../../rules/lots';
import { find } from '../../rules/people';
import type { DrawnCard } from '../../rules/state';
import type { View } from '../../rules/view';

/** A drawn card, and whom it falls on. Anyone who has since been struck from the game is left out. */
export function faceUp(view: View, drawn: Pick<DrawnCard, 'id' | 'lots'>): { card: EventCard; lots?: Message } {
  const card = withFace(cardOf(view, drawn.id));
  const seated = drawn.lots.filter((id) => find(view, id));
  return { card, lots: lotsInWords(view, card, seated) };
}
