import { byId, type Viewer } from '../../../engine';
import { endReason } from './ending';
import type { EndReason, Family, FateCard, Supplies } from './fields';
import { find, type Known, letterOrder } from './people';
import { sealed } from './polls';
import { keepsStore } from './power';
import type { Deal, Gift, State } from './state';

export type Person = Known & { pocket?: Supplies };

/** Whatever the viewer may not know is absent, and so is every count that real tokens keep from the app. */
export interface View
  extends Omit<
    State,
    | 'characters'
    | 'store'
    | 'marked'
    | 'deal'
    | 'seats'
    | 'setAside'
    | 'overruledControl'
    | 'readyCast'
    | 'gifts'
    | 'cardsOnPhones'
  > {
  characters: Person[];
  store: Partial<Supplies>;
  marked?: number;
  deal?: Deal;
  /** What the viewer was last given in secret. */
  received?: Gift[];
  /** Why the game must end, while the room has yet to end it. */
  atEnd?: EndReason;
}

function cardsSeen(state: State, viewer: Viewer): FateCard[] {
  if (typeof viewer !== 'object') return state.turned;
  const { player, onPhone } = viewer;
  if (find(state, player)?.left && (!onPhone || state.cardsOnPhones?.includes(player))) return ['duration', 'disaster'];
  return player === state.prepper ? ['duration', ...state.turned] : state.turned;
}

/** It names what is public one by one, so that a new field of the state is secret until it is added here. */
export function view(state: State, viewer: Viewer): View {
  const { phase, options, families, prepper, day, daysPassed, clock, control, deck, card, supper } = state;
  const { pack, worth, night, dying, gunshot, atDoor, pill, pillKeptBy, ended, turned, store } = state;
  const all = viewer === 'all' || phase === 'over';
  const player = typeof viewer === 'object' ? viewer.player : undefined;
  const spendingPill = player === prepper && pill?.spent === false;
  const seesStore = all || spendingPill || (player !== undefined && keepsStore(state, player));
  const seesBooks = seesStore || !options.closedBooks;
  const seen = cardsSeen(state, viewer).map((which) => [which, state.cards[which]]);
  const counted = !options.tokens;
  const noises = state.noises?.filter(({ who }) => all || who === player);
  const books = seesBooks && { marked: counted ? state.marked : undefined, deal: state.deal };
  const shelves = seesStore ? store : seesBooks ? { food: store.food, medicine: store.medicine } : {};
  return {
    ...{ phase, options, families, prepper, day, daysPassed, clock, control, deck, card, supper },
    ...{ pack, worth, night, dying, gunshot, atDoor, pill, pillKeptBy, ended, turned, ...books },
    lastCard: state.lastCard,
    premise: state.premise,
    lettered: state.lettered,
    characters: state.characters.map(({ pocket, ...known }) =>
      counted && (all || known.id === player) ? { ...known, pocket } : known,
    ),
    store: counted ? shelves : {},
    cards: all ? state.cards : Object.fromEntries(seen),
    landing: state.landing,
    received: player === undefined ? undefined : state.gifts?.[player],
    poll: ended ? undefined : state.poll && sealed(state.poll),
    // An empty list would tell that someone else has queued one.
    noises: noises?.length ? noises : undefined,
    atEnd: ended || phase === 'deal' ? undefined : endReason(state),
  };
}

export function isNight({ phase }: Pick<State, 'phase'>): boolean {
  return phase === 'rations' || phase === 'harm' || phase === 'event' || phase === 'dawn';
}

export interface Household {
  id: string;
  /** The Prepper stands alone, without one. */
  family?: Family;
  /** The same for the whole game: 0 for the Prepper, 1 for family A. */
  place: number;
  members: Person[];
}

/** Everyone, by family, the Prepper first. */
export function households(view: View): Household[] {
  return ['', ...letterOrder(view)]
    .map((id, place) => ({
      id,
      place,
      family: byId(view.families, id),
      members: view.characters.filter(({ family = '' }) => family === id),
    }))
    .filter(({ members }) => members.length > 0);
}
