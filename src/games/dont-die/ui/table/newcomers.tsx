import { Lightbulb, UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { Field } from '../../../../ui/field';
import type { View } from '../../rules/game';
import { living, playerOf, present } from '../../rules/lookup';
import type { Player } from '../../rules/state';
import { type AtTable, type Closable, draftFor, useDialog } from '../at-table';
import { BLANK_CONCEPT, ConceptFields, withIdeas } from '../parts/concept-fields';
import { Form } from '../parts/form';

/** A new character, for a player who has lost one or, without `player`, for someone who is joining. */
export function NewCharacter({ table, player, onClose }: Closable & { player?: string }): VNode {
  const view = table.view.value;
  const draft = draftFor(table, 'newcomer', player ?? '', { ...BLANK_CONCEPT, joiner: '' });
  const { joiner, ...concept } = draft.value;
  const others = view.characters.map((character) => character.concept);
  return (
    <Form
      table={table}
      title={player ? `${playerOf(view, player).name}’s new character` : 'A player joins'}
      size="wide"
      action="Enter the story"
      command={player ? { type: 'bring-character', player, concept } : { type: 'join', name: joiner, concept }}
      actions={
        <Button big icon={Lightbulb} onPress={() => draft.set(withIdeas(concept, others))}>
          Fill the blanks
        </Button>
      }
      onDone={draft.clear}
      onClose={onClose}
    >
      {!player && <Field label="Player’s name" value={joiner} onChange={(text) => draft.set({ joiner: text })} />}
      <ConceptFields concept={concept} fears={view.ways.fears} onChange={draft.set} />
    </Form>
  );
}

/** The players who may bring in a new character now. */
export function bereftIn(view: View): Player[] {
  const alive = living(view);
  return view.ways.newCharacters ? present(view).filter(({ id }) => !alive.some(({ player }) => player === id)) : [];
}

/** A button for each of them. */
export function FreshBlood({ table }: AtTable): VNode {
  const [player, open, close] = useDialog<string>();
  return (
    <>
      {bereftIn(table.view.value).map(({ id, name }) => (
        <Button key={id} icon={UserPlus} onPress={() => open(id)}>
          A new character for {name}
        </Button>
      ))}
      {player && <NewCharacter table={table} player={player} onClose={close} />}
    </>
  );
}
