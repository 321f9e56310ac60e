import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Draft } from '../../../../client/draft';
import { Button, t } from '../../../../ui';
import { goalMustWait } from '../../rules/factions';
import { type Concept, TypedConcept } from '../../rules/fields';
import type { Command } from '../../rules/game';
import type { View } from '../../rules/view';
import type { GameTable } from '../at-table';
import { BLANK_CONCEPT, ConceptFields, withIdeas } from './concept-fields';

interface CharacterForm {
  draft: Draft<Concept>;
  command: Command;
  fields: VNode;
  fillBlanks: VNode;
}

export function FillBlanks({ view, draft }: { view: View; draft: Draft<Concept> }): VNode {
  const others = view.characters.map((character) => character.concept);
  return (
    <Button big icon={Lightbulb} onPress={() => draft.set(withIdeas(draft.value, others))}>
      {t('Fill the blanks')}
    </Button>
  );
}

/** For a dialog on the tablet or a screen on a phone. Everyone writes at once, so no other move touches its draft. */
export function characterForm(table: GameTable, player: string): CharacterForm {
  const view = table.view.value;
  const draft = table.draft({
    key: `ruling/character-for/${player}`,
    moment: 0,
    fields: TypedConcept.entries,
    initial: BLANK_CONCEPT,
  });
  const others = view.characters.map(({ concept }) => concept);
  return {
    draft,
    command: { type: 'bring-character', player, concept: draft.value },
    fields: (
      <ConceptFields
        concept={draft.value}
        fears={view.ruleSet.fears}
        goalLater={goalMustWait(view, player)}
        others={others}
        onChange={draft.set}
      />
    ),
    fillBlanks: <FillBlanks view={view} draft={draft} />,
  };
}
