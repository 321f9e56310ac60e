import { Smartphone } from 'lucide-preact';
import type { SetupProps } from '../../../../parts/kit';
import type { WizardPage } from '../../../../parts/setup-wizard';
import { Button, guardTaps, showError, t } from '../../../../ui';
import type { Command } from '../../rules/game';
import type { Setup } from '../../rules/setup';

/** Ends a page with a way to start at once, and leave that page and any after it to the players' phones. */
export function orOnPhones(
  page: WizardPage,
  from: 'dangers' | 'characters',
  setup: Setup,
  { start }: SetupProps<Command>,
): WizardPage {
  const begin = async (): Promise<void> => {
    const keepsDangers = from === 'characters';
    const seats = setup.seats.map(({ player, danger }) => (keepsDangers ? { player, danger } : { player }));
    const starting = start({ type: 'start', ...setup, seats, central: keepsDangers ? setup.central : undefined });
    guardTaps(starting);
    const refusal = await starting;
    if (refusal) showError(refusal.reason);
  };
  const body = (
    <>
      {page.body}
      <p class="row">
        <Button icon={Smartphone} onPress={begin}>
          {t('Write these on phones instead')}
        </Button>
        <small class="muted">{t('The game starts now. Phones join from Menu, “More screens”.')}</small>
      </p>
    </>
  );
  return { ...page, body };
}
