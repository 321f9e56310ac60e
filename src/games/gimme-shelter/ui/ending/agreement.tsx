import type { VNode } from 'preact';
import { t } from '../../../../ui';
import { ActionDialog } from '../dialogs/action-dialog';
import type { InDialog } from '../table';

export function EndByAgreement(props: InDialog): VNode {
  return (
    <ActionDialog
      {...props}
      title={t('End by agreement')}
      size="narrow"
      action={t('End the game')}
      command={{ type: 'end-game' }}
    >
      <p>{t('The two cards are turned, and everyone still alive inside is judged as walking out now.')}</p>
    </ActionDialog>
  );
}
