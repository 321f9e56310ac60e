/** Rulings that no command makes any more, because they changed more than was asked. Saves still hold them. */

import { Id, type Message, msg } from '../../../engine';
import { Health, WHO } from './fields';
import { cancelDeath, kill } from './harm';
import { character, clearInsideState, nameOf } from './people';
import { healthLine } from './standing';
import { event } from './state';
import { emptyPocket } from './supplies';

const label = (): Message => msg(/* Follows "Undo". */ 'the table ruling');

export const healthRuled = event('health-ruled', {
  fields: { who: Id, health: Health },
  apply(state, { who, health }) {
    const person = character(state, who);
    cancelDeath(state, who);
    if (health === 'dead') kill(state, person, 'ruling');
    else Object.assign(person, { health, died: undefined, body: false });
  },
  line: ({ who, health }, before) => healthLine(nameOf(before, who), health),
  label,
});

export const broughtBack = event('brought-back', {
  fields: WHO,
  apply(state, { who }) {
    character(state, who).left = undefined;
    state.atDoor = state.atDoor.filter((id) => id !== who);
  },
  line: ({ who }, before) => msg('Table ruling: {name} is inside.', { name: nameOf(before, who) }),
  label,
});

export const removed = event('removed', {
  fields: WHO,
  apply(state, { who }) {
    const person = character(state, who);
    if (who === state.prepper) throw new Error('it removes the Prepper');
    clearInsideState(state, person);
    if (!person.left) emptyPocket(state, person);
    state.characters = state.characters.filter(({ id }) => id !== who);
    state.atDoor = state.atDoor.filter((id) => id !== who);
    if (state.card) state.card.lots = state.card.lots.filter((id) => id !== who);
    if (state.supper) state.supper.harmed = state.supper.harmed.filter((harmed) => harmed.who !== who);
  },
  line: ({ who }, before) => msg('Table ruling: {name} is no longer in the game.', { name: nameOf(before, who) }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'removing {name}', { name: nameOf(before, who) }),
});
