import * as v from 'valibot';
import { clamp, Id, msg, refuse, sentences, whole } from '../../../engine';
import { canSkip, cardOf, NO_CARD } from './event-deck';
import { Change, MOST_CARD_CHANGE, People, type Supplies, WHO } from './fields';
import { Bullet, checkCanFire, fired, pullTrigger } from './guns';
import { harm } from './harm';
import { lotsInWords, recastAffair } from './lots';
import { character, idsOf, namesOf, present } from './people';
import { command, event, type State } from './state';
import { changeInWords, changeStore, isNothing, withinReach } from './supplies';
import { moveTokens } from './tokens';

/** `printed` is what the card asks for. `change` stops at what the store held, so it is a secret. */
export const eventPlayed = event('event-played', {
  fields: { printed: Change, change: Change, marked: whole(0, MOST_CARD_CHANGE), bug: People },
  apply(state, { change, marked, bug }) {
    state.marked += marked;
    changeStore(state, change);
    for (const id of bug) character(state, id).bug = true;
    state.phase = 'dawn';
  },
  line({ printed, change, marked, bug }, before, viewer) {
    const told = viewer === 'all' ? change : printed;
    const besidesMarked = ({ food, ...rest }: Supplies): Supplies => ({ ...rest, food: food - marked });
    const values = { change: changeInWords(besidesMarked(told)) };
    const said = [
      !isNothing(besidesMarked(printed)) &&
        (before.options.tokens
          ? msg(/* {change} is a list such as "+1 food, −2 ammo". */ 'The card calls for {change}.', values)
          : msg(/* {change} is a list such as "+1 food, −2 ammo". */ 'The store: {change}.', values)),
      marked > 0 &&
        msg('The store gains {count, plural, one {# marked ration} other {# marked rations}}.', { count: marked }),
      bug.length > 0 &&
        msg('{count, plural, other {{names} will need 2 food at the next rationing.}}', {
          names: namesOf(before, bug),
          count: bug.length,
        }),
    ];
    return said.some(Boolean) ? sentences(...said) : undefined;
  },
  label: () => msg(/* Follows "Undo". */ 'playing the card'),
  // A shot changes what the card asks for, after the screen has said which tokens to move.
  cue: ({ printed }, { after, events }) =>
    after.options.tokens && events.some((one) => fired.is(one)) ? moveTokens(printed) : undefined,
});

/** A `shooter` tries for the card's `ifShot` effect. After a click the card is still on the table, for someone else to try. */
export const playEvent = command({
  fields: { shooter: v.optional(Id), bullet: Bullet },
  from: 'room',
  decide(step, { shooter, bullet }) {
    const { state } = step;
    if (state.phase !== 'event' || !state.card) return NO_CARD;
    const { id, lots } = state.card;
    const { change, marked = 0, ifShot, harm: cause, doubleRations } = cardOf(state, id);
    const printed = shooter === undefined ? change : ifShot;
    if (!printed) return refuse('no-rats', msg('This card has nothing to shoot at.'));
    if (shooter !== undefined) {
      const refusal = checkCanFire(state, shooter, bullet);
      if (refusal || !pullTrigger(step, shooter, bullet)) return refusal;
    }
    const struck = present(state).filter((person) => lots.includes(person.id));
    step.add(
      eventPlayed({
        printed,
        change: state.options.tokens ? printed : withinReach(step.state.store, printed),
        marked: clamp(marked, 0, printed.food),
        bug: doubleRations ? idsOf(struck) : [],
      }),
    );
    if (cause) for (const person of struck) harm(step, person, cause);
    return undefined;
  },
});

export const affairRecast = event('affair-recast', {
  fields: { declined: Id, lots: People },
  apply(state, { declined, lots }) {
    if (!state.card) throw new Error('it recasts a card that is not on the table');
    state.card.declined.push(character(state, declined).id);
    state.card.lots = lots.map((id) => character(state, id).id);
  },
  line: ({ lots }, before) =>
    before.card &&
    sentences(msg('The lots are drawn again.'), lotsInWords(before, cardOf(before, before.card.id), lots)),
  label: () => msg(/* Follows "Undo". */ 'drawing the lots again'),
  reveals: 'chance',
});

/** Either of a pair may step back, for as long as the card could be skipped. */
export function declinersOf(table: Pick<State, 'options' | 'pack' | 'card' | 'phase'>): string[] {
  const { card } = table;
  return card && cardOf(table, card.id).fallsOn === 'pair' && canSkip(table) ? card.lots : [];
}

export const declineAffair = command({
  fields: WHO,
  from: ({ who }) => who,
  decide(step, { who }, { chance }) {
    const { state } = step;
    const { card, deck } = state;
    if (!card || !declinersOf(state).includes(who)) {
      return refuse('not-cast', msg('Only the two who were drawn for a card can decline it.'));
    }
    const lots = recastAffair(state, card.lots, [...card.declined, who], chance('lots', deck.draws - 1));
    return step.add(affairRecast({ declined: who, lots }));
  },
});
