import * as v from 'valibot';
import { Id, msg, sentences, sumOf, whole } from '../../../engine';
import { writeAsset } from './assets';
import { stepUp } from './charges';
import { MOST, Sides } from './fields';
import { characterOf, nameOf, threatName } from './lookup';
import { type Asset, type Character, event } from './state';

const STEP_UPS = [5, 8];

export function failureAgainst({ assets }: Character, threat: string): Asset | undefined {
  return assets.find((asset) => asset.against === threat);
}

/** The dots beside a Failure. */
export function talliesOf({ marks, lost }: Asset): number {
  return lost || marks < 2 || marks > 8 ? 0 : (marks - 2) % 3;
}

export const marksOf = ({ assets }: Character): number => sumOf(assets, ({ marks }) => marks);

export interface Mark {
  marks: number;
  sides?: Sides;
  /** Tallies raised the die, which costs another Asset a step. */
  stepsUp: boolean;
}

/** What one more mark makes of a Failure. A lost one is only counted. */
export function nextMark(failure: Asset | undefined): Mark {
  const marks = Math.min(MOST.marks, (failure?.marks ?? 0) + 1);
  if (!failure || failure.lost) return { marks, stepsUp: false };
  const raised = failure.sides && STEP_UPS.includes(marks) ? stepUp(failure.sides) : undefined;
  return { marks, sides: raised ?? failure.sides ?? 6, stepsUp: raised !== undefined };
}

export const failureMarked = event('failure-marked', {
  fields: { who: Id, threat: Id, marks: whole(1, MOST.marks), sides: v.optional(Sides) },
  apply(state, { who, threat, marks, sides }) {
    const character = characterOf(state, who);
    const failure = failureAgainst(character, threat);
    if (failure) Object.assign(failure, { marks, sides });
    else writeAsset(character, { kind: 'failure', name: threatName(state, threat), against: threat, marks, sides });
  },
  line({ who, threat, marks, sides }, state) {
    const character = characterOf(state, who);
    const values = { name: character.name, danger: nameOf(state, threat), number: marks };
    const grown = sides && sides !== failureAgainst(character, threat)?.sides;
    return sentences(
      marks > 1
        ? msg('{name} marks a Failure: “{danger}”, mark {number}.', values)
        : msg('{name} marks a Failure: “{danger}”.', values),
      grown && msg(/* “It” is a Failure. */ 'It is now a d{sides}.', { sides }),
    );
  },
});
