import { msg, type Phrase } from '../../../engine';
import type { Card, OwnCard } from '../rules/fields';
import { PACK } from './pack';

export type CardKind =
  | 'sweet'
  | 'round'
  | 'rats'
  | 'leak'
  | 'fever'
  | 'pack'
  | 'affair'
  | 'bug'
  | 'accident'
  | 'quiet'
  | 'own'
  | 'gain'
  | 'loss'
  | 'harm'
  | 'hunger'
  | 'scene';

interface Face {
  /** It chooses the picture, and nothing else. */
  kind: CardKind;
  title: Phrase;
  /** To read aloud. */
  text: Phrase;
  /** What to play out. Its effects are put into words from the card itself. */
  prompt?: Phrase;
  /** What a shot is aimed at. */
  quarry?: Phrase;
}

export type EventCard = Card & Face;

export const QUIET = msg('A quiet day: nothing happens');

/** By the ids that saves hold. A card that leaves the pack keeps its face, for the games that have it. */
const FACES: Record<string, Face> = {
  sweet: {
    kind: 'sweet',
    title: msg(/* The title of an event card. */ 'Something sweet'),
    text: msg('A bar of chocolate turns up in the lining of an old coat. Everybody heard the wrapper.'),
  },
  round: {
    kind: 'round',
    title: msg(/* The title of an event card. */ 'A lost bullet'),
    text: msg(
      'Something rolls out from under a bed and rings on the concrete. It is brass, and it has not been fired.',
    ),
  },
  rats: {
    kind: 'rats',
    title: msg(/* The title of an event card. */ 'Rats'),
    text: msg('There is scratching behind the shelves, and the sacks have holes in them. You are not alone.'),
    quarry: msg(/* What a gun is aimed at: "Ada fires at the rats." */ 'the rats'),
  },
  leak: {
    kind: 'leak',
    title: msg(/* The title of an event card. */ 'A leak'),
    text: msg('A pipe has been dripping all night, right above the bottom shelf. Who stacked things there?'),
  },
  fever: {
    kind: 'fever',
    title: msg(/* The title of an event card. */ 'Cabin fever'),
    text: msg('The chewing. The humming. The way that one of you breathes. It has all become too much.'),
    prompt: msg('Each of you picks someone you can no longer stand, and lets it show'),
  },
  pack: {
    kind: 'pack',
    title: msg(/* The title of an event card. */ 'The swollen cans'),
    text: msg('Two army meals were hiding behind the water tanks. The date has rubbed off, and the lids bulge.'),
  },
  affair: {
    kind: 'affair',
    title: msg(/* The title of an event card. */ 'Behind the shelves'),
    text: msg('The light comes on, and two of you spring apart. It is just what it looks like.'),
    prompt: msg('Two characters are caught together'),
  },
  bug: {
    kind: 'bug',
    title: msg(/* The title of an event card. */ 'Stomach bug'),
    text: msg('It starts with one of you at midnight. By morning there is a line for the bucket.'),
  },
  accident: {
    kind: 'accident',
    title: msg(/* The title of an event card. */ 'The can opener'),
    text: msg('A slip, a shout, and a towel that is turning red much too quickly.'),
  },
  'quiet-1': {
    kind: 'quiet',
    title: msg(/* The title of an event card. */ 'The hum of the fan'),
    text: msg('The air filter turns, the light stays on, and nobody knocks. It leaves far too much time to think.'),
    prompt: QUIET,
  },
  'quiet-2': {
    kind: 'quiet',
    title: msg(/* The title of an event card. */ 'Nothing on the radio'),
    text: msg('Someone turns the dial from end to end, twice, and finds only static. What does that prove?'),
    prompt: QUIET,
  },
  'quiet-3': {
    kind: 'quiet',
    title: msg(/* The title of an event card. */ 'Another chalk mark'),
    text: msg('One more stroke goes on the wall. Somebody counts them again, in case the answer has changed.'),
    prompt: QUIET,
  },
};

const UNKNOWN: Face = {
  kind: 'own',
  title: msg(/* The title of an event card. */ 'A card from a newer deck'),
  text: msg('This version of Go-Bag lacks its story, so make one up.'),
};

/** An added card is pictured by what it does. */
function kindOf({ change, marked, ifShot, harm, doubleRations }: Card): CardKind {
  if (harm) return 'harm';
  if (doubleRations) return 'hunger';
  if (marked && change.food > 0) return 'pack';
  if (ifShot) return 'round';
  const amounts = Object.values(change);
  if (amounts.some((amount) => amount < 0)) return 'loss';
  return amounts.some(Boolean) ? 'gain' : 'scene';
}

export function withFace(card: Card | OwnCard): EventCard {
  return 'title' in card ? { ...card, kind: kindOf(card) } : { ...UNKNOWN, ...FACES[card.id], ...card };
}

/** The cards that a new game is offered. */
export const EVENT_CARDS: readonly EventCard[] = PACK.map(withFace);
