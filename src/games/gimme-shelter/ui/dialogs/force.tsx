import type { ComponentType, VNode } from 'preact';
import { Id, type Message, msg } from '../../../../engine';
import { t, toggled, translate } from '../../../../ui';
import { quarryOf } from '../../rules/event-deck';
import { People } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { find, isRestrained, nameOf, present } from '../../rules/people';
import { checkCanHold, holdersNeeded } from '../../rules/restraint';
import { everyoneBut, PickPeople } from '../pickers';
import { ActionDialog } from './action-dialog';
import { AskWho } from './ask-who';
import { dialogDraft, type OpenDialogProps } from './open-dialog';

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

export function Restrain(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const target = find(view, props.dialog.who);
  if (!target) {
    const free = present(view).filter((person) => !isRestrained(person));
    return <AskWho {...props} title={t('Restrain')} question={t('Who is held back?')} among={free} />;
  }
  const draft = dialogDraft(props, { by: People }, { by: [] });
  const { by } = draft.value;
  const title = t('Restrain {name}', { name: nameOf(view, target.id) });
  const command: Command = { type: 'restrain', who: target.id, by };
  return (
    <ActionDialog {...props} title={title} action={t('Take hold')} command={command} draft={draft}>
      <PickPeople
        label={
          holdersNeeded(target) === 2
            ? t('Who holds on? It takes two who are well')
            : t('Who holds on? It takes one who is well')
        }
        people={everyoneBut(view, target.id)}
        chosen={by}
        why={(id) => checkCanHold(view, id)?.reason}
        onPick={(id) => draft.set({ by: toggled(by, id) })}
      />
    </ActionDialog>
  );
}

/** Without a `who`, the target is what the event card brought. Everyone may fire, so the list gives no ammo away. */
export function Aim(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const target = props.dialog.who;
  const draft = dialogDraft(props, { by: Id }, { by: '' });
  const shot = (by: string): Command => (target ? { type: 'shoot', by, target } : { type: 'play-event', shooter: by });
  return (
    <ActionDialog
      {...props}
      title={
        target
          ? t('Shoot {name}', { name: nameOf(view, target) })
          : t(/* What an event card brought, such as "the rats". */ 'Shoot {quarry}', { quarry: quarryOf(view) })
      }
      action={t('Pull the trigger')}
      command={shot(draft.value.by)}
      blocked={draft.value.by ? undefined : msg('Choose who fires.')}
      draft={draft}
    >
      <PickPeople
        label={t('Who fires?')}
        people={everyoneBut(view, target)}
        chosen={[draft.value.by]}
        why={(by) => whyNot(view, shot(by))}
        onPick={(by) => draft.set({ by })}
      />
      <p class="muted">{t('A shot spends 1 ammo. Without any, the gun only clicks, and everyone hears it.')}</p>
    </ActionDialog>
  );
}

export function Shoot(props: OpenDialogProps): VNode {
  return props.dialog.who ? (
    <Aim {...props} />
  ) : (
    <AskWho {...props} title={t('Shoot')} question={t('Who is the target?')} />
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

/** Asks whom the shooter's demand falls on. */
function demanding(kind: 'force-out' | 'search', title: Message, question: Message): ComponentType<OpenDialogProps> {
  const demand = (who: string): Command => ({ type: 'have-way', demand: { kind, who } });
  return (props) => {
    const view = props.table.view.value;
    const among = everyoneBut(view, view.gunshot?.by);
    return <AskWho {...props} title={translate(title)} question={translate(question)} among={among} command={demand} />;
  };
}

export const ForceOut = demanding('force-out', msg('Force someone out'), msg('Who goes through the door?'));
export const Rob = demanding('search', msg('Empty a pocket'), msg(/* Asks whose pocket, or whose card. */ 'Whose?'));
