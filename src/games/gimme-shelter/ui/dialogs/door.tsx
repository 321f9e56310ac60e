import { Users } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { sendAndClose } from '../../../../client/table';
import { Id } from '../../../../engine';
import { Button, t, toggled } from '../../../../ui';
import { People } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import { checkFree, find, namesOf, present } from '../../rules/people';
import { checkAble } from '../../rules/restraint';
import { PickPeople } from '../pickers';
import { ActionDialog } from './action-dialog';
import { dialogDraft, type OpenDialogProps } from './open-dialog';

/** The end judges everyone inside as walking out now, and nobody sees the two cards before the rest. */
const ALL_OUT = { type: 'end-game' } as const;

/** Leaving and exile. */
export function Door(props: OpenDialogProps): VNode {
  const { table, dialog } = props;
  const view = table.view.value;
  const draft = dialogDraft(props, { who: People, helper: v.optional(Id) }, { who: dialog.who ? [dialog.who] : [] });
  const { who, helper } = draft.value;
  const leaving = dialog.kind === 'leave';
  const weak = leaving ? who.filter((id) => find(view, id)?.health === 'unwell') : [];
  return (
    <ActionDialog
      {...props}
      title={leaving ? t('Leave the bunker') : t(/* A verb: put someone out of the bunker. */ 'Exile')}
      action={t('Open the door')}
      command={leaving ? { type: 'leave', who, helper } : { type: 'exile', who }}
      draft={draft}
      actions={
        <>
          <p class="gs-caption">{t('There is no way back. What they hold goes too.')}</p>
          {leaving && (
            <Button big icon={Users} blocked={whyNot(view, ALL_OUT)} onPress={() => sendAndClose(props, ALL_OUT)}>
              {t('Everyone leaves')}
            </Button>
          )}
        </>
      }
    >
      <PickPeople
        label={leaving ? t('Who leaves?') : t('Who is put out?')}
        people={present(view)}
        chosen={who}
        why={(id) => (leaving ? checkFree(view, id, 'leave')?.reason : undefined)}
        onPick={(id) => draft.set({ who: toggled(who, id) })}
      />
      {weak.length > 0 && (
        <PickPeople
          label={t('Who helps {names} to the door? A helper may stay', { names: namesOf(view, weak, 3) })}
          people={present(view).filter(({ id }) => !checkAble(view, id, 'help'))}
          chosen={[helper]}
          onPick={(id) => draft.set({ helper: id })}
        />
      )}
    </ActionDialog>
  );
}
