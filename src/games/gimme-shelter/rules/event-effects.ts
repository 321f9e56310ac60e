import { Id, whole } from '../../../engine/fields';
import { refuse, type World } from '../../../engine/game';
import { cardOf, NO_CARD } from './event-deck';
import type { Outcome } from './events';
import { Change, People } from './fields';
import { ammoFor, clicked, fired } from './guns';
import { harm } from './harm';
import { lotsInWords, recastAffair } from './lots';
import { character, checkFree, idsOf, namesOf, present } from './people';
import { event, type State } from './state';
import { changeInWords, changeStore, isNothing, NOTHING, withinReach } from './supplies';

const MARKED_IN_PACK = 2;
const RATS_AFTER_SHOT = { ...NOTHING, food: -1 };

/** `printed` is what the card asks for. `change` is what the store could give, which would tell what it held. */
export const eventPlayed = event(
  'event-played',
  { printed: Change, change: Change, marked: whole(0, MARKED_IN_PACK), bug: People },
  {
    apply(state, { change, marked, bug }) {
      state.marked += marked;
      changeStore(state, change);
      for (const id of bug) character(state, id).bug = true;
      state.phase = 'dawn';
    },
    line({ printed, change, marked, bug }, before, viewer) {
      if (bug.length > 0) return `${namesOf(before, bug)} will need 2 food at the next rationing.`;
      if (marked > 0) return `The store gains ${marked} marked rations.`;
      return isNothing(printed) ? undefined : `The store: ${changeInWords(viewer === 'all' ? change : printed)}.`;
    },
    label: () => 'playing the card',
  },
);

/** `shooter` tries to shoot the rats. After a click the card is still on the table, for someone else to try. */
export function playEvent(state: State, { shooter }: { shooter?: string }): Outcome {
  if (state.phase !== 'event' || !state.card) return NO_CARD;
  const { id, lots } = state.card;
  const { kind, change } = cardOf(state, id);
  const struck = present(state).filter((person) => lots.includes(person.id));
  const played = (printed = change): ReturnType<typeof eventPlayed> =>
    eventPlayed({
      printed,
      change: withinReach(state.store, printed),
      marked: kind === 'pack' ? MARKED_IN_PACK : 0,
      bug: kind === 'bug' ? idsOf(struck) : [],
    });
  if (shooter === undefined) {
    return [played(), ...(kind === 'accident' ? struck.map((person) => harm(person, 'accident')) : [])];
  }

  if (kind !== 'rats') return refuse('no-rats', 'There are no rats to shoot.');
  const refusal = checkFree(state, shooter, 'shoot');
  if (refusal) return refusal;
  const from = ammoFor(state, shooter);
  return from ? [fired({ by: shooter, from }), played(RATS_AFTER_SHOT)] : [clicked({ by: shooter })];
}

export const affairRecast = event(
  'affair-recast',
  { declined: Id, lots: People },
  {
    apply(state, { declined, lots }) {
      if (!state.card) throw new Error('it recasts a card that is not on the table');
      state.card.declined.push(character(state, declined).id);
      state.card.lots = lots.map((id) => character(state, id).id);
    },
    line: ({ lots }, before) =>
      before.card && `The lots are drawn again. ${lotsInWords(before, cardOf(before, before.card.id), lots)}`,
    label: () => 'drawing the lots again',
    reveals: true,
  },
);

export function declineAffair(state: State, { who }: { who: string }, { chance }: World): Outcome {
  const { card, deck } = state;
  if (!card || cardOf(state, card.id).kind !== 'affair' || !card.lots.includes(who)) {
    return refuse('not-cast', 'Only the two who were drawn for the affair can decline it.');
  }
  const lots = recastAffair(state, card.lots, [...card.declined, who], chance('lots', deck.draws - 1));
  return [affairRecast({ declined: who, lots })];
}
