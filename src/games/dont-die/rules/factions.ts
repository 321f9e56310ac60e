import * as v from 'valibot';
import { byId, Id, msg, refuse, required, type Step, type Viewer, type World } from '../../../engine';
import { builtIn } from '../../../engine/built-in';
import { type Concept, Side } from './fields';
import { nameOf, playerOf } from './lookup';
import type { RuleSet } from './rule-set';
import { command, event, type State } from './state';

export function seesSlip(state: State, player: string, viewer: Viewer): boolean {
  if (viewer === 'all' || state.ending || state.ruleSet.factions !== 'secret') return true;
  return viewer !== 'room' && viewer.player === player;
}

export const slipDealt = event('slip-dealt', {
  fields: { player: Id, side: Side },
  apply(state, { player, side }) {
    playerOf(state, player).side = side;
  },
  line({ player, side }, state, viewer) {
    const name = nameOf(state, player);
    if (!seesSlip(state, player, viewer)) return msg('{name} is dealt a secret slip.', { name });
    return side === 'protagonist'
      ? msg('{name} is dealt the protagonist’s slip.', { name })
      : msg('{name} is dealt the antagonist’s slip.', { name });
  },
});

/** There are two slips for each player but one, half of each side. A latecomer draws from what is left. */
export function dealSlip(step: Step<State>, player: string, { chance }: World): undefined {
  const { players, ruleSet } = step.state;
  if (!ruleSet.factions) return;
  const left = Side.options.flatMap((side) => {
    const dealt = players.filter((other) => other.side === side).length;
    return Array.from({ length: players.length - 1 - dealt }, () => side);
  });
  step.add(slipDealt({ player, side: required(chance('slip', player).pick(left), 'a slip') }));
}

// Every look is in the history, so that nobody reads another's slip unseen.
export const slipSeen = event('slip-seen', {
  fields: { player: Id, onPhone: v.optional(v.boolean()) },
  apply(state, { player }) {
    playerOf(state, player).sawSlip = true;
  },
  line({ player, onPhone }, state) {
    const name = nameOf(state, player);
    return onPhone
      ? msg('{name} reads the secret slip on a phone.', { name })
      : msg('{name}’s slip is handed over for a private look.', { name });
  },
  label: ({ player }, state) => msg(/* Follows “Undo”. */ '{name}’s look', { name: nameOf(state, player) }),
  reveals: 'seen',
});

export const seeSlip = command({
  fields: { player: Id },
  from: ({ player }) => player,
  decide: ({ state, add }, { player }, { sentBy }) =>
    state.ruleSet.factions === 'secret'
      ? add(slipSeen({ player, ...(sentBy !== undefined && { onPhone: true }) }))
      : refuse('no-secrets', msg('No slip is secret here.')),
});

/** Holds the place of a first Goal until its player knows their side. */
export const GOAL_TO_COME = builtIn('dd.goal', { toCome: msg(/* In place of a Goal. */ 'Not written yet') }).toCome;

export const goalsServeSides = ({ factions, factionGoals }: RuleSet): boolean => Boolean(factions && factionGoals);

/** False for someone who is not yet seated. It reads nothing secret, so it works on any view. */
export function knowsSide(state: State, player: string): boolean {
  const seated = byId(state.players, player);
  return state.ruleSet.factions === 'secret' ? seated?.sawSlip === true : seated?.side !== undefined;
}

export const goalMustWait = (state: State, player: string): boolean =>
  goalsServeSides(state.ruleSet) && !knowsSide(state, player);

/** The character as it may enter now: without its first Goal, if that must wait for the player's side. */
export function asItMayEnter(state: State, player: string, concept: Concept): Concept {
  return goalMustWait(state, player) ? { ...concept, goal: GOAL_TO_COME } : concept;
}
