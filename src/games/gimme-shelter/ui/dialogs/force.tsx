import { Plus } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import * as v from 'valibot';
import { type Message, msg } from '../../../../engine';
import { Button, Dialog, OneOf, t, toggled, translate } from '../../../../ui';
import { quarryOf } from '../../rules/event-deck';
import { People } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { find, isRestrained, nameOf, present } from '../../rules/people';
import { checkCanHold, holdersNeeded } from '../../rules/restraint';
import { everyoneBut, PickPeople } from '../pickers';
import { type InDialog, sendAndClose } from '../table';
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

/** The same dialog, which forgets its picks as it closes. */
function clearing({ table, onClose }: InDialog, draft: { clear(): void }): InDialog {
  return {
    table,
    onClose() {
      draft.clear();
      onClose();
    },
  };
}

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

/** Without a `who`, the target is what the event card brought. Everyone may fire, so the list gives no ammo away. */
export function Aim(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  const { tokens } = view.options;
  const target = props.dialog.who;
  const draft = dialogDraft(props, { bullet: v.boolean() }, { bullet: true });
  const dialog = clearing(props, draft);
  const shown = tokens ? draft.value : {};
  const shot = (by: string): Command =>
    target ? { type: 'shoot', by, target, ...shown } : { type: 'play-event', shooter: by, ...shown };
  const answers = [
    { value: true, name: t('Yes, it fires'), detail: t('The bullet leaves the game') },
    { value: false, name: t('No, it clicks'), detail: t('Nothing is hit') },
  ];
  return (
    <Dialog
      title={
        target
          ? t('Shoot {name}', { name: nameOf(view, target) })
          : t(/* What an event card brought, such as "the rats". */ 'Shoot {quarry}', { quarry: quarryOf(view) })
      }
      size="wide"
      onClose={dialog.onClose}
    >
      {tokens ? (
        <div class="gs-bullet">
          <OneOf
            label={t('Did they show a bullet?')}
            options={answers}
            value={draft.value.bullet}
            onChange={(bullet) => draft.set({ bullet })}
          />
        </div>
      ) : (
        <p class="muted">{t('A shot spends 1 ammo. Without any, the gun only clicks, and everyone hears it.')}</p>
      )}
      <PickPeople
        label={t('Who fires? A tap pulls the trigger')}
        people={everyoneBut(view, target)}
        why={(by) => whyNot(view, shot(by))}
        onPick={(by) => sendAndClose(dialog, shot(by))}
      />
    </Dialog>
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
