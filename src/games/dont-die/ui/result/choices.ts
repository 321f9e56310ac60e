import * as v from 'valibot';
import type { Draft, DraftValue } from '../../../../client/draft';
import { byId, MomentText, OptionalId } from '../../../../engine';
import { challengeOf, characterOf, othersThan } from '../../rules/lookup';
import { Choices, type Reckoning, reckon } from '../../rules/settling';
import { suggestedNarrator } from '../../rules/spotlight';
import { chargeable, resultOf, verdictOf } from '../../rules/verdict';
import type { View } from '../../rules/view';
import type { GameTable } from '../at-table';
import { devolutionsIn, payable } from '../parts/devolve-picker';
import { hinted } from '../preferences';

export interface Settling {
  view: View;
  choices: Choices;
  reckoning: Reckoning;
  choose(changes: Omit<Choices, keyof typeof TELLING>): void;
  telling: Draft<DraftValue<typeof TELLING>>;
}

const PICKS = v.omit(Choices, ['narrator', 'narration']).entries;
const TELLING = { narrator: OptionalId, narration: MomentText };

/** The roller's choices so far, without any that a reroll, a swap or a ruling has overtaken. */
export function settlingAt(table: GameTable): Settling {
  const view = table.view.value;
  const challenge = challengeOf(view);
  const roller = characterOf(view, challenge.who);
  // After an undo, the same round can hold a different Challenge.
  const moment = [view.round, challenge.need, challenge.obstacle, challenge.threats.map(({ id }) => id).sort()].join();
  const asRolled = `${moment} ${resultOf(challenge)}`;
  const picks = table.draft({ key: `slip/${roller.id}`, moment: asRolled, fields: PICKS, initial: {} });
  // A draft of its own, so that the typed line outlasts a change of result.
  const telling = table.draft({ key: `telling/${roller.id}`, moment, fields: TELLING, initial: { narration: '' } });
  const made = { ...picks.value, ...telling.value };
  const { unbeaten } = verdictOf(view, challenge, made.wishes);
  const choices: Choices = {
    ...made,
    charge: byId(chargeable(view, challenge), made.charge)?.id,
    failure: unbeaten.find((id) => id === made.failure),
    narrator: byId(othersThan(view, roller), made.narrator ?? hinted(suggestedNarrator(view)))?.id,
    // After a final Challenge the sheet no longer matters, so the devolutions are picked for the roller.
    devolve: payable(view, roller, made.devolve ?? (challenge.kind === 'final' ? devolutionsIn(roller) : [])),
  };
  const reckoning = reckon(view, choices);
  const { tolls, spent } = reckoning;
  const boons = made.boons?.slice(0, spent);
  const settling = { view, choices, reckoning, choose: picks.set, telling };
  if (tolls.length !== 1 && boons?.length === made.boons?.length) return settling;
  const mended = { ...choices, boons, toll: tolls.length === 1 ? tolls[0]?.id : made.toll };
  return { ...settling, choices: mended, reckoning: reckon(view, mended) };
}
