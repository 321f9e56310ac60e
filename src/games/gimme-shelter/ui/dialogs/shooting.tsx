import type { ComponentType, VNode } from 'preact';
import * as v from 'valibot';
import { sendAndClose } from '../../../../client/table';
import { type Message, msg } from '../../../../engine';
import { Dialog, OneOf, t, translate } from '../../../../ui';
import { quarryOf } from '../../rules/event-deck';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { nameOf } from '../../rules/people';
import { everyoneBut, PickPeople } from '../pickers';
import { AskWho } from './ask-who';
import { clearing, dialogDraft, type OpenDialogProps } from './open-dialog';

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
