import {
  Crosshair,
  DoorOpen,
  Eye,
  FlaskConical,
  HandFist,
  Link2,
  LogOut,
  Unlink2,
  UserRound,
  Vote,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { type Message, msg, type Phrase } from '../../../../engine';
import { Dialog, type IconType, t } from '../../../../ui';
import { isRestrained } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import { type DialogKind, type OpenDialogProps, opens } from './open-dialog';
import { Options } from './options';

const CHOICES: [DialogKind, IconType, name: Message, detail: Message][] = [
  ['vote', Vote, msg('Vote'), msg('Count the hands')],
  ['seize', HandFist, msg('Seize'), msg('Take the store by force')],
  ['shoot', Crosshair, msg('Shoot'), msg('Loaded or not')],
  ['restrain', Link2, msg('Restrain'), msg('Hold someone back')],
  ['release', Unlink2, msg('Release'), msg('Let someone go')],
  ['leave', DoorOpen, msg('Leave'), msg('Walk out of the door')],
  ['exile', LogOut, msg('Exile'), msg('Put someone out')],
  ['look', Eye, msg('Private look'), msg('Pockets and hand-overs')],
  ['pill', FlaskConical, msg('Poison pill'), msg('The Prepper’s revenge')],
  ['person', UserRound, msg('Someone’s card'), msg('Inside, outside or dead')],
];

/** Everything that the day offers, for the rations screen, where a tap on a name means something else. */
export function Protest({ table, onClose }: OpenDialogProps): VNode {
  const view = table.view.value;
  const why: Partial<Record<DialogKind, Phrase>> = {
    pill: checkPill(view)?.reason,
    release: view.characters.some(isRestrained) ? undefined : msg('Nobody is restrained.'),
  };
  const offered = CHOICES.filter(([kind]) => kind !== 'look' || !view.options.tokens);
  const choices = offered.map(([kind, icon, name, detail]) => {
    return { name, icon, detail, blocked: why[kind], onPress: opens(table, { kind }) };
  });
  return (
    <Dialog title={t('Who will do what about it?')} size="wide" onClose={onClose}>
      <Options choices={choices} />
    </Dialog>
  );
}
