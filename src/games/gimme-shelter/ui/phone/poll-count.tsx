import type { VNode } from 'preact';
import * as v from 'valibot';
import { Stepper, t, translate } from '../../../../ui';
import { idsOf, namesOf, present } from '../../rules/people';
import { motionInWords, withoutBallot } from '../../rules/polls';
import type { Poll } from '../../rules/state';
import type { View } from '../../rules/view';
import { ActionDialog } from '../dialogs/action-dialog';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { countsTo, Keys } from '../pickers';

export function turnoutOf(view: View, poll: Poll): string {
  const total = present(view).length;
  const count = total - withoutBallot(view, poll).length;
  return t('{count, plural, one {# of {total} has} other {# of {total} have}} voted by phone.', { count, total });
}

/** The tablet's side of a vote on the phones. Closing it calls the vote off, so that no phone is left asking. */
export function PollCount({ table, poll, onClose }: OpenDialogProps & { poll: Poll }): VNode {
  const view = table.view.value;
  const rest = idsOf(withoutBallot(view, poll));
  // A late ballot may be from someone whose hand was counted, so the hands are counted afresh.
  const draft = table.draft({
    key: 'poll',
    moment: JSON.stringify([poll.motion, rest]),
    fields: { ayes: v.optional(v.number()), noes: v.number() },
    initial: { noes: 0 },
  });
  const { ayes, noes } = draft.value;
  const close = async (): Promise<void> => {
    if (table.view.peek().poll) await table.attempt({ type: 'drop-poll' });
    onClose();
  };
  return (
    <ActionDialog
      table={table}
      title={t('A vote')}
      action={t('Count the vote')}
      command={{ type: 'count-poll', ayes: ayes ?? 0, noes }}
      draft={draft}
      onClose={close}
      actions={
        rest.length > 0 && (
          <div class="gs-against">
            <Stepper label={t('Hands against')} value={noes} onChange={(noes) => draft.set({ noes })} />
          </div>
        )
      }
    >
      <p class="gs-lead" role="status">
        <b class="accent">{translate(motionInWords(view, poll.motion))}</b> {turnoutOf(view, poll)}
      </p>
      {rest.length > 0 && (
        <>
          <p>{t('Wait for the rest, or count their hands: {names}.', { names: namesOf(view, rest) })}</p>
          <Keys
            label={t('Hands for')}
            keys={countsTo(rest.length)}
            chosen={ayes ?? -1}
            onPick={(ayes) => draft.set({ ayes, noes: rest.length - ayes })}
          />
        </>
      )}
    </ActionDialog>
  );
}
