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
import type { Phrase } from '../../../../engine';
import { Dialog, type IconType } from '../../../../ui';
import { isRestrained } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import { type DialogKind, type OpenDialogProps, opens } from './open-dialog';
import { Options } from './options';

const CHOICES: [DialogKind, IconType, name: string, detail: string][] = [
  ['vote', Vote, 'Vote', 'Count the hands'],
  ['seize', HandFist, 'Seize', 'Take the store by force'],
  ['shoot', Crosshair, 'Shoot', 'Loaded or not'],
  ['restrain', Link2, 'Restrain', 'Hold someone back'],
  ['release', Unlink2, 'Release', 'Let someone go'],
  ['leave', DoorOpen, 'Leave', 'Walk out of the door'],
  ['exile', LogOut, 'Exile', 'Put someone out'],
  ['look', Eye, 'Private look', 'Pockets and hand-overs'],
  ['pill', FlaskConical, 'Poison pill', 'The Prepper’s revenge'],
  ['person', UserRound, 'Someone’s card', 'Inside, outside or dead'],
];

/** Everything that the day offers, for the rations screen, where a tap on a name means something else. */
export function Protest({ table, onClose }: OpenDialogProps): VNode {
  const view = table.view.value;
  const why: Partial<Record<DialogKind, Phrase>> = {
    pill: checkPill(view)?.reason,
    release: view.characters.some(isRestrained) ? undefined : 'Nobody is restrained.',
  };
  const choices = CHOICES.map(([kind, icon, name, detail]) => {
    return { name, icon, detail, blocked: why[kind], onPress: opens(table, { kind }) };
  });
  return (
    <Dialog title="Who will do what about it?" size="wide" onClose={onClose}>
      <Options choices={choices} />
    </Dialog>
  );
}
