import * as v from 'valibot';
import { type Cue, Id, type Message, msg, type Refusal, refuse, type Step, type Values } from '../../../engine';
import { Exit, fateCardsAreReal, People } from './fields';
import { character, checkFree, checkPresent, clearInsideState, find, nameOf, namesOf, unique } from './people';
import { checkAble } from './restraint';
import { command, event, type State } from './state';

const NOBODY_NAMED = refuse('nobody', msg('Choose who goes out.'));

function exitLine(how: Exit, who: Values): Message {
  return {
    left: msg('{count, plural, one {{names} leaves} other {{names} leave}} the bunker.', who),
    exiled: msg('{count, plural, one {{names} is} other {{names} are}} exiled.', who),
    forced: msg('{count, plural, one {{names} is} other {{names} are}} forced out at gunpoint.', who),
    ruling: msg('Table ruling: {count, plural, one {{names} is} other {{names} are}} outside.', who),
  }[how];
}

/** With real cards, only a Prepper who may still use the pill waits at the door. `lingers` holds their id. */
export const wentOut = event('went-out', {
  fields: { who: People, how: Exit, helper: v.optional(Id), lingers: v.optional(Id) },
  apply(state, { who, how, lingers: waiting }) {
    for (const id of who) {
      const person = character(state, id);
      clearInsideState(state, person);
      Object.assign(person, { body: false, left: { day: state.day, daysPassed: state.daysPassed, how } });
    }
    if (how !== 'ruling' && !fateCardsAreReal(state.options)) state.atDoor = unique([...state.atDoor, ...who]);
    if (waiting) state.atDoor = unique([...state.atDoor, character(state, waiting).id]);
  },
  line({ who, how, helper }, before) {
    const leavers = { names: namesOf(before, who), count: who.length };
    if (!helper) return exitLine(how, leavers);
    return msg('{count, plural, one {{names} leaves} other {{names} leave}} the bunker, with help from {helper}.', {
      ...leavers,
      helper: nameOf(before, helper),
    });
  },
  label({ who, how }, before) {
    const count = who.length;
    if (count > 2) {
      return how === 'left'
        ? msg(/* Follows "Undo". */ '{count, plural, other {# people leaving}}', { count })
        : msg(/* Follows "Undo". */ '{count, plural, other {putting # people out}}', { count });
    }
    const names = namesOf(before, who);
    return how === 'left'
      ? msg(/* Follows "Undo". */ '{names} leaving', { names })
      : msg(/* Follows "Undo". */ 'putting {names} out', { names });
  },
  cue({ who, how, lingers: waiting }, { after }) {
    if (how === 'ruling') return undefined;
    const banner = {
      icon: 'door',
      words: msg('The door shuts on {names}', { names: namesOf(after, who, 4) }),
      grave: true,
    };
    // With the app's own cards, the leavers get a panel instead.
    return { sound: 'doorSlam', rank: 1, banner: fateCardsAreReal(after.options) && !waiting ? banner : undefined };
  },
});

export function goOut(step: Step<State>, who: string[], how: Exit, helper?: string): undefined {
  const { prepper, pill, options } = step.state;
  const waits = fateCardsAreReal(options) && !pill && who.includes(prepper);
  step.add(wentOut({ who, how, helper, lingers: waits ? prepper : undefined }));
}

function checkHelp(state: State, who: string[], helper: string | undefined): Refusal | undefined {
  const weak = who.filter((id) => find(state, id)?.health === 'unwell');
  if (weak.length === 0) return undefined;
  if (helper !== undefined) return checkAble(state, helper, 'help');
  return refuse(
    'needs-help',
    msg('The Unwell cannot reach the door alone. Choose who helps {names}.', { names: namesOf(state, weak) }),
  );
}

export const leave = command({
  fields: { who: People, helper: v.optional(Id) },
  from: 'room',
  decide(step, named) {
    const { state } = step;
    const who = unique(named.who);
    if (who.length === 0) return NOBODY_NAMED;
    const helper = who.some((id) => find(state, id)?.health === 'unwell') ? named.helper : undefined;
    const refusal = who.map((id) => checkFree(state, id, 'leave')).find(Boolean) ?? checkHelp(state, who, helper);
    return refusal ?? goOut(step, who, 'left', helper);
  },
});

export const exile = command({
  fields: { who: People, forced: v.optional(v.boolean()) },
  from: 'room',
  decide(step, { who, forced }) {
    if (who.length === 0) return NOBODY_NAMED;
    return checkPresent(step.state, ...who) ?? goOut(step, unique(who), forced ? 'forced' : 'exiled');
  },
});

export const doorShut = event('door-shut', {
  fields: { seen: v.boolean() },
  apply(state) {
    state.atDoor = [];
  },
  line: ({ seen }, before) =>
    seen
      ? msg('The two cards are shown to {names}, in private.', { names: namesOf(before, before.atDoor) })
      : msg('The door shuts.'),
  label: ({ seen }) =>
    seen ? msg(/* Follows "Undo". */ 'showing the cards') : msg(/* Follows "Undo". */ 'shutting the door'),
  reveals: 'seen',
});

export const shutDoor = command({
  fields: { seen: v.boolean() },
  from: 'room',
  decide: (step, { seen }) =>
    step.state.atDoor.length > 0 ? step.add(doorShut({ seen })) : refuse('nobody', msg('Nobody is at the door.')),
});

/** No banner while someone is at the door: it would cover their panel. */
export function bannerInside({ atDoor }: State, banner: Cue['banner']): Cue | undefined {
  return atDoor.length > 0 ? undefined : { banner };
}
