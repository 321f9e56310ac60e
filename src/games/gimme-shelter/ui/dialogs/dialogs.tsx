import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { find } from '../../rules/people';
import { TimerDialog } from '../bunker/timer-dialog';
import { RealCard } from '../ending/last-cards';
import { RealEvent } from '../night/real-event';
import { ClosedDeal } from '../opening/hand-deal';
import { ClosedBooks } from '../private/closed-books';
import { Destroy } from '../private/destroy';
import { CardsAtDoor, Look } from '../private/look';
import { PersonRuling } from '../rulings/person-ruling';
import { NoisesLook } from '../sound/noise-queue';
import { SoundboardDialog } from '../sound/soundboard';
import type { AtTable } from '../table';
import { Door } from './door';
import { Medicine } from './medicine';
import { type DialogKind, type OpenDialogProps, openDialog } from './open-dialog';
import { PersonCard } from './person-card';
import { PoisonPill } from './poison-pill';
import { Protest } from './protest';
import { Release, Restrain } from './restraint';
import { Aim, ForceOut, Rob, Shoot } from './shooting';
import { Search, Seize } from './taking';
import { Voting } from './voting';

const DIALOGS: Record<DialogKind, ComponentType<OpenDialogProps>> = {
  person: PersonCard,
  object: Protest,
  medicine: Medicine,
  vote: Voting,
  seize: Seize,
  restrain: Restrain,
  release: Release,
  shoot: Shoot,
  'shoot-rats': Aim,
  'force-out': ForceOut,
  search: Search,
  rob: Rob,
  leave: Door,
  exile: Door,
  pill: PoisonPill,
  'real-event': RealEvent,
  'last-card': RealCard,
  ruling: PersonRuling,
  timer: TimerDialog,
  sounds: SoundboardDialog,
  look: Look,
  books: ClosedBooks,
  destroy: Destroy,
  cards: CardsAtDoor,
  noises: NoisesLook,
  'closed-deal': ClosedDeal,
};

export function Dialogs({ table }: AtTable): VNode | null {
  const open = openDialog(table);
  const { kind, who } = open.value;
  const { turn, undo } = table.frame.value;
  // The newest entry is an undo exactly when it is not itself the next thing to undo.
  const since = undo?.seq === turn ? open.value.since : turn;
  useLayoutEffect(() => {
    if (kind && since !== open.value.since) open.set({ since });
  }, [since]);
  if (!kind || (who !== undefined && !find(table.view.value, who))) return null;
  const Open = DIALOGS[kind];
  return <Open key={`${kind} ${who}`} table={table} dialog={{ ...open.value, since }} onClose={open.clear} />;
}
