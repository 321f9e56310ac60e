import { UserMinus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Draft } from '../../client/draft';
import type { Table } from '../../client/table';
import { FreeText } from '../../engine/fields';
import type { Typed } from '../../engine/game';
import type { Phrase } from '../../engine/message';
import type { Seated } from '../../engine/roster';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { t } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { CommandDialog, type CommandDialogProps } from '../command-dialog';
import { Ruling, rulingDraft } from './ruling';

const NAME = { name: FreeText };

type Shared<Command extends Typed> = Pick<
  CommandDialogProps<Command>,
  'table' | 'onClose' | 'onDone' | 'size' | 'draft' | 'actions' | 'children'
>;

/** The name's draft and the game's own, as the one draft of a dialog. */
function together(...all: CommandDialogProps<Typed>['draft'][]): CommandDialogProps<Typed>['draft'] {
  const drafts = all.filter((draft) => draft !== undefined);
  return {
    edits: Object.assign({}, ...drafts.map(({ edits }) => edits)),
    dropPicks() {
      for (const draft of drafts) draft.dropPicks();
    },
    clear() {
      for (const draft of drafts) draft.clear();
    },
  };
}

/** The name that is typed in `JoinRuling`, for a game whose other questions depend on it. */
export const joinerDraft = (table: Table): Draft<{ name: string }> =>
  rulingDraft(table, 'new-player', NAME, { name: '' });

interface JoinRulingProps<Command extends Typed> extends Shared<Command> {
  join(name: string): Command | Command[];
}

/** Seats a latecomer. The children ask whatever else the game needs to know. */
export function JoinRuling<Command extends Typed>({
  join,
  draft,
  children,
  ...dialog
}: JoinRulingProps<Command>): VNode {
  const typed = joinerDraft(dialog.table);
  const { name } = typed.value;
  return (
    <CommandDialog
      {...dialog}
      title={t('A new player')}
      action={t('Add the player')}
      commands={join(name)}
      draft={together(typed, draft)}
    >
      <Field label={t('Player’s name')} autofocus value={name} onChange={(text) => typed.set({ name: text })} />
      {children}
    </CommandDialog>
  );
}

interface PlayerRulingProps<Command extends Typed> extends Shared<Command> {
  player: Seated;
  rename(name: string): Command;
  /** The game's own corrections, which go into the same entry. */
  commands?: (Command | false)[];
  /** `asks` says what leaving will do, and asks whatever the game needs to know. */
  leave?: {
    command: Command;
    blocked?: Phrase;
    asks?: ComponentChildren;
    /** For the dialog that asks. */
    dialog?: Pick<CommandDialogProps<Command>, 'size' | 'blocked' | 'warning' | 'draft'>;
  };
}

/** Corrects one player, or lets them leave. */
export function PlayerRuling<Command extends Typed>(props: PlayerRulingProps<Command>): VNode {
  const { player, rename, commands = [], leave, draft, actions, children, ...dialog } = props;
  const typed = rulingDraft(dialog.table, `player/${player.id}`, NAME, { name: player.name });
  const { name } = typed.edits;
  const [leaving, ask, dismiss] = useDialog<true>();
  return (
    <>
      <Ruling
        {...dialog}
        title={t('A ruling on {name}', { name: player.name })}
        commands={[name !== undefined && rename(name), ...commands]}
        draft={together(typed, draft)}
        actions={
          <>
            {leave && (
              <Button big kind="grave" icon={UserMinus} blocked={leave.blocked} onPress={() => ask(true)}>
                {t('Leaves the table')}
              </Button>
            )}
            {actions}
          </>
        }
      >
        <Field label={t('Name')} value={typed.value.name} onChange={(text) => typed.set({ name: text })} />
        {children}
      </Ruling>
      {leave && leaving && (
        <CommandDialog
          {...leave.dialog}
          table={dialog.table}
          title={t('Is {name} leaving?', { name: player.name })}
          action={t('Take them out')}
          commands={leave.command}
          onDone={dialog.onDone ?? dialog.onClose}
          onClose={dismiss}
        >
          {leave.asks}
        </CommandDialog>
      )}
    </>
  );
}
