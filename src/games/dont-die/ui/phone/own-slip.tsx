import { VenetianMask } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Dialog, t, useDialog } from '../../../../ui';
import { HoldToReveal } from '../../../../ui/hold-to-reveal';
import { seesSlip } from '../../rules/factions';
import { playerOf } from '../../rules/lookup';
import { FactionCard } from '../parts/faction-card';
import type { AtSeat } from './seat';

/** The way to a slip that is still secret. Only the first look is logged, so that the table stops waiting for it. */
export function OwnSlip({ table, player }: AtSeat): VNode | null {
  const view = table.view.value;
  const [isOpen, open, close] = useDialog<true>();
  if (seesSlip(view, player, 'room')) return null;
  const { sawSlip } = playerOf(view, player);
  const look = (): void => {
    open(true);
    if (!sawSlip) void table.attempt({ type: 'see-slip', player }, { repeatable: true });
  };
  return (
    <>
      <Button kind={sawSlip ? 'plain' : 'outline'} icon={VenetianMask} onPress={look}>
        {t('Your secret slip')}
      </Button>
      {isOpen && (
        <Dialog title={t('Your secret slip')} size="full" onClose={close}>
          <HoldToReveal secret={() => <FactionCard view={view} player={player} />} />
        </Dialog>
      )}
    </>
  );
}
