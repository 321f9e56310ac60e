/**
 * A table ruling can make something else impossible: the dead control no store and hold nobody.
 * In play that is lost. After a ruling it is only set aside, and is back once the ruling is reversed.
 */

import { type Message, msg, type Step, sentences } from '../../../engine';
import { type Moment, Ties } from './fields';
import { compareMoments, momentInWords } from './moments';
import { assertExists, character, checkPresent, find, idsOf, isPresent, isRestrained, nameOf, namesOf } from './people';
import { holdersNeeded, holdersOf } from './restraint';
import { event, type State } from './state';

/** Comparing JSON is safe here, because both sides keep their fields in the order of the schema. */
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function tiesOf({ control, characters, dying, gunshot, atDoor, marked }: State): Ties {
  const holds = characters.filter(isRestrained).map(({ id, heldBy }) => ({ who: id, by: heldBy }));
  const dates = characters.flatMap(({ id, left, died }) => (left || died ? [{ who: id, left, died }] : []));
  return { control, holds, dying, gunshot, atDoor, marked, dates };
}

/** The ties with what was set aside put back, wherever nothing has changed them since. */
function wholeTies(state: State): Ties {
  const ties = tiesOf(state);
  const { now, was } = state.setAside ?? { now: ties, was: ties };
  const whole = <Key extends keyof Ties>(key: Key): Ties[Key] => (same(ties[key], now[key]) ? was[key] : ties[key]);
  return Object.fromEntries((Object.keys(ties) as (keyof Ties)[]).map((key) => [key, whole(key)])) as Ties;
}

/** These ties, without whatever the state makes impossible. */
function possible(state: State, { control, holds, dying, gunshot, atDoor, marked, dates }: Ties): Ties {
  const { day, daysPassed } = state;
  const byNow = <Fact extends Moment>(fact: Fact | undefined): Fact | undefined =>
    fact && compareMoments(fact, state) > 0 ? { ...fact, day, daysPassed } : fact;
  return {
    control: control.who !== undefined && checkPresent(state, control.who) ? { by: 'vote' } : control,
    holds: holds.flatMap(({ who, by }) => {
      const person = find(state, who);
      const able = idsOf(holdersOf(state, { heldBy: by }));
      const lasts = person && isPresent(person) && able.length >= holdersNeeded(person);
      return lasts ? [{ who, by: by.filter((id) => able.includes(id)) }] : [];
    }),
    dying: dying.filter(({ who }) => !checkPresent(state, who) && find(state, who)?.health === 'unwell'),
    gunshot: gunshot && !checkPresent(state, gunshot.by) && find(state, gunshot.target) ? gunshot : undefined,
    atDoor: atDoor.filter((id) => find(state, id)?.left),
    marked: Math.min(marked, state.store.food),
    dates: dates.map(({ who, left, died }) => ({ who, left: byNow(left), died: byNow(died) })),
  };
}

function changesInWords(before: State, { control, holds, dates }: Ties): Message | undefined {
  const keeper = control.who
    ? msg('{name} controls the store again.', { name: nameOf(before, control.who) })
    : msg('Control of the store passes to the vote.');
  const people = before.characters.flatMap(({ id, name, heldBy, left, died }) => {
    const holders = holds.find(({ who }) => who === id)?.by ?? [];
    const dated = dates.find(({ who }) => who === id);
    const hold = holders.length
      ? msg('{name} is held by {holders}.', { name, holders: namesOf(before, holders) })
      : msg('Nobody holds {name} now.', { name });
    return [
      !same(holders, heldBy) && hold,
      dated?.left &&
        !same(dated.left, left) &&
        msg(/* {moment} is "day 3" or "night 3". */ '{name} went out on {moment}.', {
          name,
          moment: momentInWords(dated.left),
        }),
      dated?.died &&
        !same(dated.died, died) &&
        msg(/* {moment} is "day 3" or "night 3". */ '{name} died on {moment}.', {
          name,
          moment: momentInWords(dated.died),
        }),
    ];
  });
  const changes = [control.who !== before.control.who && keeper, ...people];
  return changes.some(Boolean) ? sentences(...changes) : undefined;
}

export const tiesRuled = event('ties-ruled', {
  fields: { now: Ties, was: Ties },
  apply(state, ruled) {
    const { holds, dates, gunshot, marked, ...rest } = structuredClone(ruled.now);
    assertExists(state, rest.control.who, gunshot?.by, ...rest.atDoor, ...rest.dying.map(({ who }) => who));
    Object.assign(state, rest, { gunshot, marked: Math.min(marked, state.store.food) });
    for (const person of state.characters) person.heldBy = [];
    for (const { who, by } of holds) character(state, who).heldBy = by;
    for (const { who, left, died } of dates) Object.assign(character(state, who), { left, died });
    state.setAside = same(ruled.now, ruled.was) ? undefined : structuredClone({ now: ruled.now, was: ruled.was });
  },
  line: ({ now }, before) => changesInWords(before, now),
});

/** Sets aside what the step's rulings have made impossible, and restores what they have made possible again. */
export function updateTies(step: Step<State>): void {
  const { before, events, state: after } = step;
  // Taking food away has already cut the marked rations down, so their count comes from before.
  const { marked } = events.some(({ type }) => type === 'marked-ruled') ? after : wholeTies(before);
  const was = { ...wholeTies(after), marked };
  const now = possible(after, was);
  if (after.setAside || !same(now, was) || !same(now, tiesOf(after))) step.add(tiesRuled({ now, was }));
}

/** Once time moves on, reversing a ruling restores only the control of the store, and no old hold or shot. */
export function expireSetAside({ setAside }: State): void {
  if (setAside) setAside.was = { ...setAside.now, control: setAside.was.control };
}
