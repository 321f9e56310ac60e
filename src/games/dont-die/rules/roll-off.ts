import * as v from 'valibot';
import { byId, Id, listed, listOf, msg, refuse, required, sumOf } from '../../../engine';
import { marksOf } from './failures';
import { Face, MOST } from './fields';
import { assertExists, living, nameOf, present } from './lookup';
import { unlessOwed } from './owed';
import { command, event, type State } from './state';

export interface Contender {
  id: string;
  name: string;
  marks: number;
}

/** Those with the most Failure marks: living characters for a Code Red, players for a Survival Option. */
export function contenders(state: State): Contender[] {
  const everMarked = (player: string): number =>
    sumOf(state.characters, (character) => (character.player === player ? marksOf(character) : 0));
  const field =
    state.point?.step === 'code-red'
      ? living(state).map((character) => ({ id: character.id, name: character.name, marks: marksOf(character) }))
      : present(state).map(({ id, name }) => ({ id, name, marks: everMarked(id) }));
  const most = Math.max(...field.map(({ marks }) => marks));
  return field.filter(({ marks }) => marks === most);
}

/** Who this step of the Tension Point falls on. Nobody, while a tie awaits its roll-off. */
export function singledOut(state: State): string | undefined {
  const tied = contenders(state);
  return tied.length === 1 ? tied[0]?.id : byId(tied, state.point?.picked)?.id;
}

export function contenderName(state: State, id: string): string {
  return required(byId(state.characters, id) ?? byId(state.players, id), 'a player').name;
}

export const rolledOff = event('rolled-off', {
  fields: { picked: Id, rolls: listOf(v.object({ id: Id, face: Face }), MOST.seats) },
  apply(state, { picked, rolls }) {
    assertExists(state, contenderName, picked, ...rolls.map((roll) => roll.id));
    Object.assign(required(state.point, 'a Tension Point'), { picked, rolls: structuredClone(rolls) });
  },
  line({ picked, rolls }, state) {
    const name = nameOf(state, picked);
    if (rolls.length === 0) return msg('A roll-off with real dice. It falls on {name}.', { name });
    const faces = rolls.map(({ id, face }) =>
      msg(/* In a list: who rolled, and the number. */ '{name} {face}', { name: nameOf(state, id), face }),
    );
    return msg('A roll-off: {rolls}. It falls on {name}.', { rolls: listed(faces), name });
  },
  label: () => msg(/* Follows “Undo”. */ 'the roll-off'),
  reveals: ({ rolls }) => (rolls.length ? 'chance' : 'seen'),
});

/** The highest d10 is picked, and a tie for highest rolls again. `picked` reports a roll-off with real dice. */
export const rollOff = command({
  fields: { picked: v.optional(Id) },
  from: 'room',
  decide({ state, add }, { picked }, { chance }) {
    const early = unlessOwed(state, 'code-red', 'option');
    if (early) return early;
    if (singledOut(state)) return refuse('no-tie', msg('There is no tie to break.'));
    const tied = contenders(state);
    if (picked)
      return byId(tied, picked)
        ? add(rolledOff({ picked, rolls: [] }))
        : refuse('not-tied', msg('Pick one of the tied.'));
    for (let field = tied.map(({ id }) => id), round = 0; field.length; round++) {
      const rolls = field.map((id) => ({ id, face: chance('roll-off', state.tension, id, round).die(10) }));
      const highest = Math.max(...rolls.map(({ face }) => face));
      field = rolls.filter(({ face }) => face === highest).map(({ id }) => id);
      if (field.length === 1 && field[0]) return add(rolledOff({ picked: field[0], rolls }));
    }
    return refuse('no-tie', msg('There is nobody to roll off.'));
  },
});
