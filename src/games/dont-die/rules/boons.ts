import * as v from 'valibot';
import { byId, FreeText, Id, type Message, msg, type Refusal, refuse, type Step, Text, tidy } from '../../../engine';
import { charge } from './charges';
import { clockAfter, moveClock } from './clock';
import { dangerLocked, dangerRemoved } from './dangers';
import { characterOf } from './lookup';
import { type Challenge, event, type State } from './state';
import { chargeable } from './verdict';

export const Boon = v.variant('buys', [
  v.object({ buys: v.literal('charge'), asset: Id }),
  v.object({ buys: v.literal('fact'), text: v.optional(FreeText) }),
  v.object({ buys: v.picklist(['lock', 'removal']), danger: Id }),
  v.object({ buys: v.literal('minute'), by: v.picklist([1, -1]) }),
]);
export type Boon = v.InferOutput<typeof Boon>;

export const factAdded = event('fact-added', {
  fields: { text: Text },
  apply(state, { text }) {
    if (text) state.facts.push(text);
  },
  line: ({ text }) =>
    text ? msg('For a Boon, a new fact: {text}', { text }) : msg('A Boon adds a new fact to the story.'),
});

/** Everything that the next Boon could buy, as the table then stands. */
export function boonsOnOffer(state: State, challenge: Challenge): Boon[] {
  const assets = characterOf(state, challenge.who).fate ? [] : chargeable(state, challenge);
  // An intro's scene ends with its Challenge, which would lift a lock at once.
  const lockable = challenge.kind !== 'intro';
  const dangers = state.dangers.filter(
    ({ id, core, locked, removed }) => byId(challenge.threats, id) && !locked && !removed && (lockable || !core),
  );
  return [
    ...assets.map(({ id }): Boon => ({ buys: 'charge', asset: id })),
    ...dangers.map(({ id, core }): Boon => ({ buys: core ? 'lock' : 'removal', danger: id })),
    ...([1, -1] as const)
      .filter((by) => clockAfter(state, by) !== state.clock)
      .map((by): Boon => ({ buys: 'minute', by })),
    { buys: 'fact' },
  ];
}

/** The same for any two Boons that buy the same thing. */
export function boonKey(boon: Boon): string {
  if (boon.buys === 'fact') return boon.buys;
  if (boon.buys === 'minute') return `minute ${boon.by}`;
  return `${boon.buys} ${boon.buys === 'charge' ? boon.asset : boon.danger}`;
}

const LIMITS_OF: Record<Exclude<Boon['buys'], 'fact'>, Message> = {
  charge: msg('A Boon’s Charge goes on a living roller’s own Asset in the pool, and never on a Failure.'),
  lock: msg('A Boon locks a Core Danger of this Challenge that is not locked yet, and never in an intro.'),
  removal: msg('A Boon removes a Situational Danger of this Challenge.'),
  minute: msg('The Clock cannot move any further that way.'),
};

export function spendBoon(step: Step<State>, challenge: Challenge, boon: Boon): Refusal | undefined {
  if (boon.buys === 'fact') step.add(factAdded({ text: tidy(boon.text ?? '') }));
  else if (!boonsOnOffer(step.state, challenge).map(boonKey).includes(boonKey(boon))) {
    return refuse('bad-boon', LIMITS_OF[boon.buys]);
  } else if (boon.buys === 'charge') charge(step, boon.asset);
  else if (boon.buys === 'minute') moveClock(step, boon.by, 'boon');
  else if (boon.buys === 'lock') step.add(dangerLocked({ danger: boon.danger }));
  else step.add(dangerRemoved({ danger: boon.danger }));
  return undefined;
}
