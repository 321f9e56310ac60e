import * as v from 'valibot';
import { byId, FreeText, Id, listed, listOf, msg, type Refusal, refuse, type Step, Text, tidy } from '../../../engine';
import { RESULT_NAMES } from '../content/terms';
import { Boon, spendBoon } from './boons';
import { closeChallenge, introEnded } from './challenge';
import { died } from './characters';
import { charge } from './charges';
import { moveClock } from './clock';
import { devolve, payDevolutions } from './devolving';
import { failureAgainst, failureMarked, type Mark, nextMark } from './failures';
import { Ids, MOST } from './fields';
import { heroDieEarned } from './hero-dice';
import { assertExists, assetOf, challengeOf, characterOf, nameOf, othersThan, playerOf, threatName } from './lookup';
import { unlessOwed } from './owed';
import { type Asset, type Challenge, command, event, type State, stepFrom } from './state';
import { settleNeed } from './survival';
import { chargeable, ownInPool, type Verdict, verdictOf } from './verdict';

/** The roller's choices. Where one is left out and any would do, the first on offer is taken. */
export const Choices = v.partial(
  v.object({
    /** The Dangers to beat by preference, the dearest first. */
    wishes: Ids,
    charge: Id,
    swing: v.picklist([1, 0, -1]),
    boons: listOf(Boon, MOST.dice),
    /** An Asset once for each step. */
    devolve: Ids,
    failure: Id,
    /** The Asset that pays for a Failure's step up. */
    toll: Id,
    narrator: Id,
    narration: FreeText,
  }),
);
export type Choices = v.InferInput<typeof Choices>;

/** A Challenge worked out as far as the choices go. The slip shows it, and settling commits it. */
export interface Reckoning {
  verdict: Verdict;
  step: Step<State>;
  narrator?: string;
  charge?: string;
  failure?: { threat: string; mark: Mark };
  /** The Assets that could pay for a Failure's step up. */
  tolls: Asset[];
  /** How many of the chosen Boons could be spent, in their order. */
  spent: number;
  /** What is still to be chosen, or was chosen wrongly. */
  problems: (Refusal | undefined)[];
}

export const challengeSettled = event('challenge-settled', {
  fields: { result: v.picklist(['blitz', 'skate', 'death', 'sacrifice']), unbeaten: Ids },
  apply(state, { result, unbeaten }) {
    const { kind, who, challenger, need, obstacle, option, goal, threats, baseDifficulty } = challengeOf(state);
    assertExists(state, threatName, ...unbeaten);
    const stakes = { kind, who, challenger, need, obstacle, option, goal, threats, baseDifficulty };
    if (goal && result === 'death') assetOf(state, goal).forfeited = true;
    closeChallenge(state, stakes, kind === 'plain' && result !== 'death');
  },
  line({ result, unbeaten }, state) {
    const name = nameOf(state, challengeOf(state).who);
    const dangers = listed(unbeaten.map((id) => threatName(state, id)));
    return {
      blitz: msg('A Blitz for {name}. The Need is met.', { name }),
      skate: msg('A Skate for {name}, with {dangers} unbeaten. The Need is met.', { name, dangers }),
      death: msg('A Death for {name}. The Need is lost.', { name }),
      sacrifice: msg('A Heroic Sacrifice for {name}. The Need is met.', { name }),
    }[result];
  },
  label: ({ result }, state) =>
    msg(/* Follows “Undo”. {result} is Blitz, Skate, Death or Heroic Sacrifice. */ '{name}’s {result}', {
      name: nameOf(state, challengeOf(state).who),
      result: RESULT_NAMES[result],
    }),
});

export const narrated = event('narrated', {
  fields: { narrator: Id, text: Text },
  apply: (state, { narrator }) => assertExists(state, playerOf, narrator),
  line({ narrator, text }, state) {
    const name = nameOf(state, narrator);
    return text
      ? msg('{name} tells it: “{text}”', { name, text })
      : msg(/* Narrates how a Challenge went. */ '{name} tells it.', { name });
  },
});

function reckonBlitz(reckoning: Reckoning, challenge: Challenge, choices: Choices): void {
  const { step, verdict, problems } = reckoning;
  moveClock(step, Math.sign(choices.swing ?? 0) * verdict.swing, 'outcome');
  const assets = chargeable(step.state, challenge);
  reckoning.charge = choices.charge === undefined ? assets[0]?.id : byId(assets, choices.charge)?.id;
  if (reckoning.charge) charge(step, reckoning.charge);
  else if (choices.charge)
    problems.push(refuse('bad-charge', msg('The Charge goes on the roller’s own Asset in the pool.')));
}

function reckonSkate(reckoning: Reckoning, challenge: Challenge, choices: Choices): void {
  const { step, verdict, problems } = reckoning;
  const { who } = challenge;
  problems.push(payDevolutions(step, who, choices.devolve ?? []));
  const threat = choices.failure ?? verdict.unbeaten[0];
  if (!threat || !verdict.unbeaten.includes(threat)) {
    problems.push(refuse('bad-failure', msg('The Failure must be a Danger that was not beaten.')));
    return;
  }
  const failure = failureAgainst(characterOf(step.state, who), threat);
  const mark = nextMark(failure);
  reckoning.failure = { threat, mark };
  step.add(failureMarked({ who, threat, marks: mark.marks, sides: mark.sides }));
  if (mark.stepsUp) reckoning.tolls = ownInPool(step.state, challenge).filter(({ id }) => id !== failure?.id);
  const toll = byId(reckoning.tolls, choices.toll);
  if (toll) devolve(step, toll.id);
  else if (reckoning.tolls.length) {
    problems.push(refuse('toll', msg('The Failure steps up. Choose another Asset from the pool to devolve.')));
  }
}

function reckonBoons(reckoning: Reckoning, challenge: Challenge, boons: readonly Boon[]): void {
  const { step, verdict, problems } = reckoning;
  for (const boon of boons.slice(0, verdict.boons)) {
    const refusal = spendBoon(step, challenge, boon);
    problems.push(refusal);
    if (refusal) return;
    reckoning.spent++;
  }
  const left = verdict.boons - boons.length;
  if (left > 0) {
    const reason = boons.length
      ? msg('Spend {count, plural, one {# more Boon} other {# more Boons}} first.', { count: left })
      : msg('Spend {count, plural, one {# Boon} other {# Boons}} first.', { count: left });
    problems.push(refuse('boons', reason));
  }
  if (left < 0)
    problems.push(
      refuse(
        'boons',
        msg('This roll gives only {count, plural, one {# Boon} other {# Boons}}.', { count: verdict.boons }),
      ),
    );
}

export function reckon(state: State, choices: Choices, step = stepFrom(state)): Reckoning {
  const challenge = challengeOf(state);
  const verdict = verdictOf(state, challenge, choices.wishes);
  const { result, unbeaten, minutesLost } = verdict;
  step.add(challengeSettled({ result, unbeaten }));
  const others = othersThan(state, characterOf(state, challenge.who));
  const narrator = byId(others, choices.narrator ?? others[0]?.id)?.id;
  const reckoning: Reckoning = { verdict, step, narrator, tolls: [], spent: 0, problems: [] };

  if (narrator) step.add(narrated({ narrator, text: tidy(choices.narration ?? '') }));
  else reckoning.problems.push(refuse('own-narrator', msg('The narrator must be another player at the table.')));
  moveClock(step, -minutesLost, 'outcome');
  if (result === 'blitz') reckonBlitz(reckoning, challenge, choices);
  else if (result === 'skate') reckonSkate(reckoning, challenge, choices);
  else step.add(died({ who: challenge.who, cause: result === 'death' ? 'dangers' : result, threats: unbeaten }));
  reckonBoons(reckoning, challenge, choices.boons ?? []);
  return reckoning;
}

/** The reckoning with all that follows the choices, whether or not some are still to be made. */
export function reckonInFull(step: Step<State>, choices: Choices): Reckoning {
  const { state } = step;
  const challenge = challengeOf(state);
  const reckoning = reckon(state, choices, step);
  const { verdict } = reckoning;
  settleNeed(step, challenge, verdict);
  if (verdict.triple) step.add(heroDieEarned({ sides: verdict.triple }));
  if (challenge.kind === 'intro') step.add(introEnded({}));
  return reckoning;
}

export const settle = command({
  fields: Choices.entries,
  from: (_, state) => state.challenge && characterOf(state, state.challenge.who).player,
  decide: (step, choices) => unlessOwed(step.state, 'result') ?? reckonInFull(step, choices).problems.find(Boolean),
});
