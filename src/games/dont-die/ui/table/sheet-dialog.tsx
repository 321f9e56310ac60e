import { ArrowRightLeft, Gavel, Timer, VenetianMask, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId } from '../../../../engine';
import { Group } from '../../../../parts/picks';
import { Button, Dialog, Switch, t, translate, useDialog } from '../../../../ui';
import { checkBuying } from '../../rules/assets';
import { awaitingGoal } from '../../rules/goals';
import { firstGoalOf, living } from '../../rules/lookup';
import { unlessAlive } from '../../rules/owed';
import type { Asset } from '../../rules/state';
import type { Closable } from '../at-table';
import { BuyAsset, GiveTool } from '../parts/new-asset';
import { Sheet } from '../parts/sheet';
import { CharacterRulings } from '../rulings/character-rulings';
import { GoalRow } from './open-goals';
import { PassTool, toolsOf } from './pass-tool';
import { SlipLook } from './slip-look';

interface SheetDialogProps extends Closable {
  who: string;
  /** Opened from the table screen, where a Challenge can begin. */
  atTable?: boolean;
}

export function SheetDialog({ table, who, atTable, onClose }: SheetDialogProps): VNode | null {
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'buy' | 'tool' | 'pass' | 'ruling' | 'slip'>();
  const character = byId(view.characters, who);
  if (!character) return null;
  const gone = unlessAlive(character)?.reason;
  const { player } = character;
  const first = firstGoalOf(character);
  const pursuable = atTable && view.owed === 'play' && !first.achieved && !byId(awaitingGoal(view), who);
  const goalSwitch = ({ id, name, achieved }: Asset): VNode => (
    <Switch
      key={id}
      on={achieved}
      detail={id === first.id ? t('First Goal') : undefined}
      onChange={(on) => table.send({ type: 'mark-goal', asset: id, achieved: on })}
    >
      {translate(name)}
    </Switch>
  );
  const actions = (
    <>
      <Button big icon={Gavel} onPress={() => open('ruling')}>
        {t(/* A verb: put the sheet right. */ 'Correct')}
      </Button>
      {view.ruleSet.factions === 'secret' && (
        <Button big icon={VenetianMask} onPress={() => open('slip')}>
          {t(/* The slip of paper that names a player’s secret faction. */ 'See the slip')}
        </Button>
      )}
      {toolsOf(character).length > 0 && living(view).some(({ id }) => id !== who) && (
        <Button big icon={ArrowRightLeft} onPress={() => open('pass')}>
          {t('Pass a Tool')}
        </Button>
      )}
      <Button big icon={Wrench} blocked={gone} onPress={() => open('tool')}>
        {t('Give a Tool')}
      </Button>
      <Button big icon={Timer} blocked={gone ?? checkBuying(view)?.reason} onPress={() => open('buy')}>
        {t('Buy an Asset')}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={character.name} size="wide" actions={!view.ending && actions} onClose={onClose}>
        <Sheet state={view} character={character} />
        <Group label={t('Goals achieved')} class="dd-list">
          <GoalRow table={table} character={character} pursuable={pursuable}>
            {goalSwitch(first)}
          </GoalRow>
          {character.assets.filter((asset) => asset.kind === 'goal' && asset !== first).map(goalSwitch)}
        </Group>
      </Dialog>
      {dialog === 'buy' && <BuyAsset table={table} who={who} onClose={close} />}
      {dialog === 'tool' && <GiveTool table={table} who={who} onClose={close} />}
      {dialog === 'pass' && <PassTool table={table} owner={character} onClose={close} />}
      {dialog === 'ruling' && <CharacterRulings table={table} id={who} onClose={close} />}
      {dialog === 'slip' && <SlipLook table={table} id={player} onClose={close} />}
    </>
  );
}
