import type { ComponentType, VNode } from 'preact';
import { find } from '../../rules/people';
import { TimerDialog } from '../bunker/timer-dialog';
import { RealEvent } from '../night/real-event';
import { ClosedDeal } from '../opening/hand-deal';
import { ClosedBooks } from '../private/closed-books';
import { Destroy } from '../private/destroy';
import { CardsAtDoor, Look } from '../private/look';
import { Rulings } from '../rulings/rulings';
import { SoundboardDialog } from '../sound/soundboard';
import type { AtTable } from '../table';
import { type DeedKind, type DeedProps, deedAt } from './deed';
import { Exile, Leave } from './door';
import { ForceOut, Release, Restrain, Rob, Search, Seize, Shoot, ShootRats } from './force';
import { Medicine } from './medicine';
import { Objection } from './objection';
import { PersonCard } from './person-card';
import { PoisonPill } from './poison-pill';
import { Voting } from './voting';

const DIALOGS: Record<DeedKind, ComponentType<DeedProps>> = {
  person: PersonCard,
  object: Objection,
  medicine: Medicine,
  vote: Voting,
  seize: Seize,
  restrain: Restrain,
  release: Release,
  shoot: Shoot,
  'shoot-rats': ShootRats,
  'force-out': ForceOut,
  search: Search,
  rob: Rob,
  leave: Leave,
  exile: Exile,
  pill: PoisonPill,
  'real-event': RealEvent,
  ruling: Rulings,
  timer: TimerDialog,
  sounds: SoundboardDialog,
  look: Look,
  books: ClosedBooks,
  destroy: Destroy,
  cards: CardsAtDoor,
  'closed-deal': ClosedDeal,
};

export function Deeds({ table }: AtTable): VNode | null {
  const open = deedAt(table);
  const deed = open.value;
  if (!deed || (deed.who !== undefined && !find(table.view.value, deed.who))) return null;
  const Open = DIALOGS[deed.kind];
  const close = (): void => {
    open.value = undefined;
  };
  return <Open key={`${deed.kind} ${deed.who}`} table={table} deed={deed} onClose={close} />;
}
