import * as v from 'valibot';
import {
  isRefusal,
  listed,
  type Message,
  msg,
  type Phrase,
  refuse,
  sentences,
  type Typed,
  tidy,
} from '../../../engine';
import { CHALLENGE_NAMES } from '../content/terms';
import { ownedAsset } from './assets';
import { moveClock } from './clock';
import { broughtInByRoll, dangerArose, freeLockedDangers, thresholdOf, withdrawDangers } from './dangers';
import { payDevolutions } from './devolving';
import { cast, landing } from './dice';
import { Ids, RealFaces, RolledDice, type RolledDie, Stakes } from './fields';
import {
  assertExists,
  assetOf,
  characterOf,
  nameOf,
  obstacleName,
  obstacleOf,
  optionName,
  optionOf,
  playerOf,
  threatName,
} from './lookup';
import { owedBy } from './owed';
import { checkPool, diceOf, Pool } from './pool';
import { BLANK_SCENE } from './scenes';
import { command, event, type State } from './state';
import { advancePoint } from './tension-point';
import { checkTerms, stakesOf, Terms } from './terms';
import { noteTold } from './told';

/** What the roller is after, in the table's words if it gave any. */
export function needOf(state: State, { need, obstacle, option, goal }: Stakes): Phrase {
  if (goal) return assetOf(state, goal).name;
  if (obstacle) return obstacleName(state, obstacleOf(state, obstacle));
  return need || (option ? optionName(optionOf(state, option)) : '');
}

function putWords(state: State, stakes: Stakes): Message {
  const { kind, who, challenger, threats, baseDifficulty } = stakes;
  const values = {
    challenge: CHALLENGE_NAMES[kind],
    challenger: challenger ? nameOf(state, challenger) : '',
    name: nameOf(state, who),
    dangers: listed(threats.map(({ id }) => threatName(state, id))),
  };
  const [calm, afraid] = challenger
    ? [
        msg('{challenge} from {challenger}: {name} faces {dangers}.', values),
        msg('{challenge} from {challenger}: {name} faces {dangers}, in the grip of Fear.', values),
      ]
    : [
        msg('{challenge}: {name} faces {dangers}.', values),
        msg('{challenge}: {name} faces {dangers}, in the grip of Fear.', values),
      ];
  const need = needOf(state, stakes);
  return sentences(
    baseDifficulty > thresholdOf(state) ? afraid : calm,
    need && msg(/* A noun: what the roller is after. */ 'Need: {need}.', { need }),
  );
}

export const facesWords = (dice: readonly RolledDie[]): Message =>
  listed(
    dice.map(({ face, sides }) =>
      msg(/* What one die shows, in a list: 4 on a d6. */ '{face} on a d{sides}', { face, sides }),
    ),
  );

/** Throws if the stakes name anything unknown. A Challenge between scenes opens the next one. */
function put(state: State, stakes: Stakes): Stakes {
  assertExists(state, characterOf, stakes.who);
  assertExists(state, threatName, ...stakes.threats.map(({ id }) => id));
  assertExists(state, playerOf, stakes.challenger);
  assertExists(state, obstacleOf, stakes.obstacle);
  assertExists(state, optionOf, stakes.option);
  assertExists(state, assetOf, stakes.goal);
  noteTold(state, stakes.need);
  if (!state.scene && (stakes.kind === 'plain' || stakes.kind === 'final')) {
    state.scene = { ...BLANK_SCENE };
    state.scenes++;
  }
  const { kind, who, challenger, need, obstacle, option, goal, baseDifficulty } = stakes;
  const threats = stakes.threats.map(({ id, difficulty }) => ({ id, difficulty }));
  return { kind, who, challenger, need, obstacle, option, goal, threats, baseDifficulty };
}

/** Clears the table of a Challenge, however it went. */
export function closeChallenge(state: State, stakes: Stakes | undefined, repeatable: boolean): void {
  const gist = (of?: Stakes): string => JSON.stringify([of?.need, of?.goal, of?.threats.map(({ id }) => id).sort()]);
  const faced = gist(state.previous?.stakes) === gist(stakes) ? (state.previous?.faced ?? []) : [];
  const again = stakes && repeatable && stakes.kind !== 'intro' && stakes.kind !== 'code-red';
  state.previous = again ? { stakes, faced: [...faced, stakes.who] } : undefined;
  state.challenge = undefined;
  state.preparing = undefined;
  state.interrupted = undefined;
  state.liftedDeaths = undefined;
  state.arisen = undefined;
  state.round++;
  if (stakes && stakes.kind !== 'intro') state.spotlight.inRow++;
  if (stakes?.kind === 'intro') state.intros = state.intros.filter((id) => id !== stakes.who);
}

export const introEnded = event('intro-ended', { fields: {}, apply: freeLockedDangers });

export const diceRolled = event('dice-rolled', {
  fields: { stakes: Stakes, own: Ids, lent: Ids, exploding: v.boolean(), realDice: v.boolean(), dice: RolledDice },
  apply(state, { stakes, own, lent, exploding, realDice, dice }) {
    assertExists(state, assetOf, ...own, ...lent, ...dice.flatMap((die) => die.asset ?? []));
    const rolled = { own: [...own], lent: [...lent], exploding, realDice, dice: dice.map((die) => ({ ...die })) };
    state.challenge = Object.assign(put(state, stakes), rolled, { burnt: [], givenUp: [], heroAsked: false });
    state.interrupted = undefined;
    state.rolls++;
    state.spotlight.since[stakes.who] = state.rolls;
  },
  line({ stakes, own, lent, exploding, realDice, dice }, state) {
    const brought = [
      ...own.map((id) => assetOf(state, id).name),
      ...lent.map((id) =>
        msg(/* A lent Asset, in a list of what is rolled. */ '{owner}’s {asset}', ownedAsset(state, id)),
      ),
      ...(exploding ? [msg(/* In a list of what is rolled, after “With”. */ 'the Archetype')] : []),
    ];
    const values = { assets: listed(brought), faces: facesWords(dice) };
    const [real, rolled] = brought.length
      ? [
          msg('With {assets}, the real dice show {faces}.', values),
          msg('With {assets}, the dice show {faces}.', values),
        ]
      : [msg('The real dice show {faces}.', values), msg('The dice show {faces}.', values)];
    return sentences(putWords(state, stakes), realDice ? real : rolled);
  },
  label: ({ stakes }, state) => msg(/* Follows “Undo”. */ '{name}’s roll', { name: nameOf(state, stakes.who) }),
  reveals: ({ realDice }) => (realDice ? 'seen' : 'chance'),
  cue: ({ realDice }) => (realDice ? undefined : landing('all', false)),
});

const freshDangers = ({ fresh = [] }: Terms): Typed[] => fresh.map((name) => dangerArose({ name: tidy(name) }));

const theRoller = ({ terms }: { terms: Terms }, state: State): string => characterOf(state, terms.who).player;

export const roll = command({
  fields: { terms: Terms, pool: Pool, faces: RealFaces },
  from: theRoller,
  decide({ state, add }, { terms, pool, faces }, { chance }) {
    const stakes = stakesOf(state, terms);
    const refusal = checkTerms(state, terms) ?? checkPool(state, stakes, pool);
    if (refusal) return refusal;
    const { own, lent = [], exploding = false } = pool;
    const dice = cast({ pool: diceOf(state, pool), exploding, faces, chance, key: [state.rolls + 1, 0] });
    if (isRefusal(dice)) return dice;
    return add(...freshDangers(terms), diceRolled({ stakes, own, lent, exploding, realDice: !!faces, dice }));
  },
});

export const challengeRefused = event('challenge-refused', {
  fields: { stakes: Stakes },
  apply: (state, { stakes }) => closeChallenge(state, put(state, stakes), true),
  line: ({ stakes }, state) =>
    sentences(putWords(state, stakes), msg('{name} refuses.', { name: nameOf(state, stakes.who) })),
  label: ({ stakes }, state) => msg(/* Follows “Undo”. */ '{name}’s refusal', { name: nameOf(state, stakes.who) }),
});

export function checkRefusable(state: State, terms: Terms): ReturnType<typeof checkTerms> {
  return terms.kind === 'code-red'
    ? refuse('code-red', msg('A Code Red cannot be refused.'))
    : checkTerms(state, terms);
}

export const refuseChallenge = command({
  fields: { terms: Terms, devolve: Ids },
  from: theRoller,
  decide(step, { terms, devolve }) {
    const { state } = step;
    const refusal = checkRefusable(state, terms);
    if (refusal) return refusal;
    step.add(...freshDangers(terms), challengeRefused({ stakes: stakesOf(state, terms) }));
    const unpaid = payDevolutions(step, terms.who, devolve);
    moveClock(step, -1, 'refusal');
    if (terms.kind === 'intro') step.add(introEnded({}));
    return unpaid;
  },
});

export const challengeDropped = event('challenge-dropped', {
  // With `unrolled`, at most a half-set Challenge was on the screen, which history never held.
  fields: { unrolled: v.optional(v.boolean()), withdrawn: v.optional(Ids) },
  apply(state, { withdrawn = [] }) {
    withdrawDangers(state, withdrawn);
    closeChallenge(state, undefined, false);
  },
  line({ unrolled, withdrawn }, state) {
    if (unrolled) return undefined;
    if (withdrawn) {
      return msg(
        'The table drops the Challenge and {count, plural, one {its new Danger} other {its new Dangers}}, at no cost.',
        { count: withdrawn.length },
      );
    }
    return state.challenge ? msg('The table drops the Challenge, at no cost.') : msg('The table moves on, at no cost.');
  },
  label: ({ unrolled }) =>
    unrolled ? msg(/* Follows “Undo”. */ 'the skip') : msg(/* Follows “Undo”. */ 'dropping the Challenge'),
});

/** Drops a Challenge that is rolled or was bought for, and with it a Tension Point's step that called for one. */
export const dropChallenge = command({
  fields: {},
  from: 'room',
  decide(step) {
    const { state } = step;
    const rolledOrDue = ['result', 'code-red', 'zero'].includes(owedBy(state));
    if (!rolledOrDue && !state.preparing) return undefined;
    const withdrawn = broughtInByRoll(state);
    if (withdrawn.length) step.add(challengeDropped({ withdrawn }));
    else step.add(challengeDropped(rolledOrDue ? {} : { unrolled: true }));
    const owed = owedBy(step.state);
    if (owed === 'code-red') advancePoint(step);
    if (owed === 'zero') advancePoint(step, { skipOption: true });
    return undefined;
  },
});

export const challengeSetAside = event('challenge-set-aside', {
  fields: {},
  apply(state) {
    state.preparing = undefined;
  },
  label: () => msg(/* Follows “Undo”. */ 'leaving the Challenge'),
});

/** Goes back to the table from a Challenge that was keeping a Tension Point waiting. */
export const setAside = command({
  fields: {},
  from: 'room',
  decide: ({ state, add }) => (state.preparing ? add(challengeSetAside({})) : undefined),
});
