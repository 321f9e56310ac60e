import * as v from 'valibot';
import { byId, Id, isRefusal, msg, type Refusal, refuse, required } from '../../../engine';
import { cast, landing } from './dice';
import { Face, RealFaces, Sides } from './fields';
import { challengeOf, characterOf, nameOf, othersThan, playerOf } from './lookup';
import { unlessOwed } from './owed';
import { command, event, type State } from './state';
import { resultOf } from './verdict';

export const heroOffered = event('hero-offered', {
  fields: { by: Id, sides: Sides, face: v.optional(Face) },
  apply(state, { by, sides, face }) {
    const place = state.heroPool.indexOf(sides);
    state.heroPool.splice(required(place < 0 ? undefined : place, 'a Hero die'), 1);
    challengeOf(state).hero = { by: playerOf(state, by).id, sides, face };
  },
  line: ({ by, sides, face }, state) =>
    face
      ? msg('{player} offers a Hero d{sides}: {count, plural, one {# score} other {# scores}}.', {
          player: nameOf(state, by),
          sides,
          count: face,
        })
      : msg('{player} offers a Hero d{sides} for a Heroic Sacrifice.', { player: nameOf(state, by), sides }),
  label: () => msg(/* Follows “Undo”. */ 'the Hero die'),
  reveals: ({ face }, state) => (face && !challengeOf(state).realDice ? 'chance' : 'seen'),
  cue: ({ face }, { before }) => (face ? landing('hero', challengeOf(before).realDice) : undefined),
});

/** Why no Hero die can be offered now, if none can. */
export function checkOffering(state: State): Refusal | undefined {
  const { hero, heroAsked } = challengeOf(state);
  if (hero) return refuse('one-hero-die', msg('This Challenge has had its one Hero die.'));
  if (heroAsked) return refuse('asked', msg('The roller asked for a Hero die, and so forfeits it.'));
  return state.heroPool.length ? undefined : refuse('empty-pool', msg('The Hero Pool is empty. Triples refill it.'));
}

export const offerHeroDie = command({
  fields: { by: Id, sides: Sides, sacrifice: v.optional(v.boolean()), faces: RealFaces },
  from: ({ by }) => by,
  decide({ state, add }, { by, sides, sacrifice, faces }, { chance }) {
    const refusal = unlessOwed(state, 'result') ?? checkOffering(state);
    if (refusal) return refusal;
    const challenge = challengeOf(state);
    if (!byId(othersThan(state, characterOf(state, challenge.who)), by)) {
      return refuse('own-offer', msg('Only another player at the table can offer a Hero die.'));
    }
    if (!state.heroPool.includes(sides)) return refuse('no-such-die', msg('The Hero Pool has no d{sides}.', { sides }));
    if (sacrifice) {
      if (resultOf(challenge) === 'death') return add(heroOffered({ by, sides }));
      return refuse('not-dying', msg('Only a Death can become a Heroic Sacrifice.'));
    }
    const dice = cast({ pool: [{ sides }], exploding: false, faces, chance, key: [state.rolls, 'hero'] });
    return isRefusal(dice) ? dice : add(heroOffered({ by, sides, face: dice[0]?.face }));
  },
});

export const heroAsked = event('hero-asked', {
  fields: { asked: v.boolean() },
  apply(state, { asked }) {
    challengeOf(state).heroAsked = asked;
  },
  line({ asked }, state) {
    const name = nameOf(state, challengeOf(state).who);
    return asked
      ? msg('{name} asked for a Hero die, and forfeits it.', { name })
      : msg('{name} did not ask after all.', { name });
  },
  label: () => msg(/* Follows “Undo”. */ '“they asked”'),
});

export const markAsked = command({
  fields: { asked: v.boolean() },
  from: 'room',
  decide({ state, add }, { asked }) {
    const early = unlessOwed(state, 'result');
    if (early) return early;
    const challenge = challengeOf(state);
    if (challenge.hero) return checkOffering(state);
    return challenge.heroAsked === asked ? undefined : add(heroAsked({ asked }));
  },
});

export const heroDieEarned = event('hero-die-earned', {
  fields: { sides: Sides },
  apply(state, { sides }) {
    state.heroPool.push(sides);
  },
  line: ({ sides }) => msg('A triple: the Hero Pool gains a d{sides}.', { sides }),
});
