import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { sendAndClose } from '../../../../client/table';
import { Button, Dialog, t, toggled } from '../../../../ui';
import { People } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { find, isRestrained, nameOf, present } from '../../rules/people';
import { checkCanHold, holdersNeeded } from '../../rules/restraint';
import { everyoneBut, PickPeople } from '../pickers';
import { AskWho } from './ask-who';
import { clearing, dialogDraft, type OpenDialogProps } from './open-dialog';

export function Restrain(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const target = find(view, props.dialog.who);
  if (!target) {
    const free = present(view).filter((person) => !isRestrained(person));
    return <AskWho {...props} title={t('Restrain')} question={t('Who is held back?')} among={free} />;
  }
  const draft = dialogDraft(props, { by: People, more: v.boolean() }, { by: [], more: false });
  const dialog = clearing(props, draft);
  const { more } = draft.value;
  const by = draft.value.by.filter((id) => !checkCanHold(view, id));
  const hold = (holders: string[]): Command => ({ type: 'restrain', who: target.id, by: holders });
  // The last holder that it takes completes the hold, with no further tap.
  const pick = (id: string): unknown => {
    const holders = toggled(by, id);
    return more || holders.length < holdersNeeded(target)
      ? draft.set({ by: holders })
      : sendAndClose(dialog, hold(holders));
  };
  const actions = more ? (
    <Button kind="main" blocked={whyNot(view, hold(by))} onPress={() => sendAndClose(dialog, hold(by))}>
      {t('Take hold')}
    </Button>
  ) : (
    <Button icon={Plus} onPress={() => draft.set({ more: true })}>
      {t('Choose more holders than it takes')}
    </Button>
  );
  return (
    <Dialog
      title={t('Restrain {name}', { name: nameOf(view, target.id) })}
      size="wide"
      onClose={dialog.onClose}
      actions={actions}
    >
      <PickPeople
        label={
          holdersNeeded(target) === 2
            ? t('Who holds on? It takes two who are well')
            : t('Who holds on? It takes one who is well')
        }
        people={everyoneBut(view, target.id)}
        chosen={by}
        why={(id) => checkCanHold(view, id)?.reason}
        onPick={pick}
      />
    </Dialog>
  );
}

export function Release(props: OpenDialogProps): VNode {
  const held = props.table.view.value.characters.filter(isRestrained);
  const release = (who: string): Command => ({ type: 'release', who });
  return (
    <AskWho
      {...props}
      title={t(/* A verb: let a restrained person go. */ 'Release')}
      question={t('Who is let go?')}
      among={held}
      command={release}
    />
  );
}
