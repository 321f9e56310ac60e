import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { t, translate } from '../../../../ui';
import { checkWorksStore } from '../../rules/power';
import type { View } from '../../rules/view';
import { AskWho } from '../dialogs/ask-who';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { Consequences } from '../night/consequences';
import { RationBoard } from '../night/ration-board';
import { planRations } from '../night/ration-plan';
import { NothingLeft, PrivateSubmit, ShelterLook } from './shelter-look';

/** The rations, for the one person who may know how much there is. */
export function ClosedBooks(props: OpenDialogProps): VNode {
  const { table, dialog } = props;
  if (!dialog.who) {
    const why = (who: string): Phrase | undefined => checkWorksStore(table.view.value, who)?.reason;
    return (
      <AskWho {...props} title={t('The rations')} question={t('Who hands them out for the majority?')} why={why} />
    );
  }
  function secret(view: View, kept: boolean, done: () => void): VNode {
    if (view.phase !== 'rations' || view.store.food === undefined) return <NothingLeft />;
    const rations = planRations(table, view, dialog.who);
    return (
      <>
        <RationBoard {...rations} />
        <div class="row gs-spread">
          <Consequences {...rations} />
          {!rations.undecided && (
            <PrivateSubmit table={table} command={rations.command} kept={kept} done={done}>
              {translate(rations.action)}
            </PrivateSubmit>
          )}
        </div>
      </>
    );
  }
  return <ShelterLook {...props} who={[dialog.who]} secret={secret} />;
}
