import { useSignal } from '@preact/signals';
import { RotateCcw, UsersRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { required } from '../../engine/game';
import type { Phrase } from '../../engine/message';
import { type Created, playAgain } from '../../host/new-game';
import type { GameKit } from '../../parts/kit';
import { rosterDraft } from '../../parts/setup-wizard';
import type { GameRow } from '../../storage/database';
import { Button, Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NameList } from '../../ui/name-list';
import { Problem } from '../../ui/notices';
import { enterNames, type Roster } from '../../ui/roster';
import { t, translate } from '../../ui/translate';
import { kits } from '../kits';
import { enter, enterOrTell, withStored } from '../opening';
import { withFirstDrafts } from '../play/first-drafts';

interface PlayAgainProps {
  game: string;
  /** Without `names`, for the same people. */
  create(names?: string[]): Created;
  onClose(): void;
}

function NewTable({ game, kit, create, onClose }: PlayAgainProps & { kit: GameKit }): VNode {
  const { roster: rules, hint } = required(kit.newTable, 'a new table');
  // Apart from the game's setup, where something else may have been prepared.
  const roster = rosterDraft(`${game}-again`);
  const problem = useSignal<Phrase | undefined>(undefined);
  function change(next: Roster): void {
    roster.set(next);
    problem.value = undefined;
  }
  async function start(): Promise<void> {
    const entered = enterNames(roster.value, rules.most);
    const { names } = entered.roster;
    change(entered.roster);
    problem.value =
      entered.problem ?? rules.checkNames(names)?.reason ?? (await enter(withFirstDrafts(create(names), kit)))?.reason;
    if (!problem.value) roster.clear();
  }
  return (
    <Dialog
      title={t('Same game, new table')}
      size="wide"
      class="dialog-tall"
      onClose={onClose}
      actions={
        <Button kind="main" onPress={start}>
          {t('Start the game')}
        </Button>
      }
    >
      <p>{translate(hint)}</p>
      <Problem>{problem.value}</Problem>
      <NameList roster={roster} onChange={change} most={rules.most} groups={[]} />
    </Dialog>
  );
}

export function PlayAgainDialog(props: PlayAgainProps): VNode {
  const kit = kits.value[props.game];
  const naming = useSignal(false);
  if (naming.value && kit) return <NewTable {...props} kit={kit} />;
  return (
    <Dialog title={t('Play again')} onClose={props.onClose}>
      <Pressable class="choice again-way" onPress={() => enterOrTell(props.create())}>
        <RotateCcw class="accent" />
        <span class="choice-words">
          <b>{t('The same table')}</b> <small>{t('The same people and characters, from the beginning.')}</small>
        </span>
      </Pressable>
      {kit?.newTable && (
        <Pressable class="choice again-way" onPress={() => (naming.value = true)}>
          <UsersRound class="accent" />
          <span class="choice-words">
            <b>{t('Same game, new table')}</b>{' '}
            <small>{t('The story and options stay. You give only the names.')}</small>
          </span>
        </Pressable>
      )}
    </Dialog>
  );
}

export function PlayStoredAgain({ row, onClose }: { row: GameRow; onClose(): void }): VNode {
  const create = (names?: string[]): Created => withStored(row.id, (game, kit) => playAgain(game, kit, names));
  return <PlayAgainDialog game={row.game} create={create} onClose={onClose} />;
}
