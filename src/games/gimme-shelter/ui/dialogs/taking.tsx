import type { VNode } from 'preact';
import { t } from '../../../../ui';
import type { Command } from '../../rules/game';
import { nameOf } from '../../rules/people';
import { everyoneBut } from '../pickers';
import { AskWho } from './ask-who';
import type { OpenDialogProps } from './open-dialog';

export function Seize(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const among = everyoneBut(view, view.control.who);
  const seize = (who: string): Command => ({ type: 'seize', who });
  return (
    <AskWho
      {...props}
      title={t('Seize the store')}
      question={t('Who takes it by force?')}
      among={among}
      command={seize}
    />
  );
}

export function Search(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const { who = '' } = props.dialog;
  return (
    <AskWho
      {...props}
      title={t(/* Go through their pocket. */ 'Search {name}', { name: nameOf(view, who) })}
      question={t('Who takes everything in the pocket?')}
      among={everyoneBut(view, who)}
      command={(by) => ({ type: 'search', who, by })}
    />
  );
}
