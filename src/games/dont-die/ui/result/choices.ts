import type { View } from '../../rules/game';
import { byId, challengeOf, characterOf, othersThan } from '../../rules/lookup';
import { type Choices, type Reckoning, reckon } from '../../rules/settling';
import { chargeable, resultOf, verdictOf } from '../../rules/verdict';
import { draftFor, type GameTable } from '../at-table';
import { payable } from '../parts/devolve-picker';

export interface Settling {
  view: View;
  choices: Choices;
  reckoning: Reckoning;
  choose(changes: Choices): void;
}

/** The roller's choices so far, without any that a reroll, a swap or a ruling has overtaken. */
export function settlingAt(table: GameTable): Settling {
  const view = table.view.value;
  const challenge = challengeOf(view);
  const roller = characterOf(view, challenge.who);
  const draft = draftFor<Choices>(table, 'slip', `${view.round} ${roller.id} ${resultOf(challenge)}`, {});
  const made = draft.value;
  const { unbeaten } = verdictOf(view, challenge, made.wishes);
  const choices: Choices = {
    ...made,
    charge: byId(chargeable(view, challenge), made.charge)?.id,
    failure: unbeaten.find((id) => id === made.failure),
    narrator: byId(othersThan(view, roller), made.narrator)?.id,
    devolve: payable(view, roller, made.devolve),
  };
  const { tolls, spent } = reckon(view, choices);
  if (tolls.length === 1) choices.toll = tolls[0]?.id;
  choices.boons = made.boons?.slice(0, spent) ?? [];
  return { view, choices, reckoning: reckon(view, choices), choose: draft.set };
}
