import { UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { CommandDialog } from '../../../../parts/command-dialog';
import { JoinRuling, joinerDraft } from '../../../../parts/rulings/player-ruling';
import { rulingDraft } from '../../../../parts/rulings/ruling';
import { Button, t, useDialog } from '../../../../ui';
import { goalsServeSides } from '../../rules/factions';
import { TypedConcept } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import { leaverNamed, playersWithoutCharacter } from '../../rules/seats';
import type { AtTable, Closable, Subject } from '../at-table';
import { characterForm, FillBlanks } from '../parts/character-form';
import { BLANK_CONCEPT, ConceptFields } from '../parts/concept-fields';
import { sending } from '../parts/warnings';

export function NewCharacter({ id: player, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const { draft, command, fields, fillBlanks } = characterForm(props.table, player);
  return (
    <CommandDialog
      {...sending(props, command)}
      title={t('{name}’s new character', { name: playerOf(view, player).name })}
      size="wide"
      action={t('Enter the story')}
      actions={fillBlanks}
      draft={draft}
    >
      {fields}
    </CommandDialog>
  );
}

export function NewPlayer(props: Closable): VNode {
  const view = props.table.view.value;
  const draft = rulingDraft(props.table, 'new-player/character', TypedConcept.entries, BLANK_CONCEPT);
  const leaver = leaverNamed(view, joinerDraft(props.table).value.name);
  return (
    <JoinRuling
      {...props}
      size="wide"
      join={(name) => ({ type: 'join' as const, name, concept: draft.value })}
      actions={!leaver && <FillBlanks view={view} draft={draft} />}
      draft={draft}
    >
      {leaver ? (
        <p>{t('{name} has played in this game, and comes back to the same seat and sheet.', { name: leaver.name })}</p>
      ) : (
        <ConceptFields
          concept={draft.value}
          fears={view.ruleSet.fears}
          goalLater={goalsServeSides(view.ruleSet)}
          others={view.characters.map(({ concept }) => concept)}
          onChange={draft.set}
        />
      )}
    </JoinRuling>
  );
}

/** A button for each player who may bring in a new character. */
export function FreshBlood({ table }: AtTable): VNode {
  const [player, open, close] = useDialog<string>();
  return (
    <>
      {playersWithoutCharacter(table.view.value).map(({ id, name }) => (
        <Button key={id} icon={UserPlus} onPress={() => open(id)}>
          {t('A new character for {name}', { name })}
        </Button>
      ))}
      {player && <NewCharacter table={table} id={player} onClose={close} />}
    </>
  );
}
