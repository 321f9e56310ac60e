import type { VNode } from 'preact';
import * as v from 'valibot';
import { rich, t } from '../../../../ui';
import { Rank } from '../../rules/fields';
import { nameOf } from '../../rules/people';
import { Keys, RANKS_AND_JOKER } from '../pickers';
import { ActionDialog } from './action-dialog';
import { dialogDraft, type OpenDialogProps } from './open-dialog';

export function PoisonPill(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const draft = dialogDraft(props, { rank: v.optional(Rank) }, {});
  const { realCards } = view.options;
  const action = realCards ? t('Use this card') : t('Draw the card');
  const command = { type: 'draw-pill', ...draft.value } as const;
  return (
    <ActionDialog {...props} title={t('The poison pill')} size="narrow" action={action} command={command} draft={draft}>
      <p>
        {rich(
          '<b>{name}</b> may draw one card, and wreck as many things in the store as it is worth. It works once a game, and nobody can stop it.',
          { name: nameOf(view, view.prepper) },
        )}
      </p>
      {realCards && (
        <Keys
          label={t('The card drawn')}
          keys={RANKS_AND_JOKER}
          chosen={command.rank}
          onPick={(rank) => draft.set({ rank })}
        />
      )}
    </ActionDialog>
  );
}
