import type { ComponentType } from 'preact';
import type { View } from '../../rules/view';
import type { AtTable } from '../table';
import { AtDoor } from './at-door';
import { AtEnd } from './at-end';
import { Dying } from './dying';
import { Gunshot } from './gunshot';
import { PillDrawn } from './pill-drawn';

/** The most pressing thing that the room has yet to settle. */
export function promptFor({ pill, dying, gunshot, atDoor, atEnd }: View): ComponentType<AtTable> | undefined {
  if (pill?.spent === false) return PillDrawn;
  if (dying.length > 0) return Dying;
  if (gunshot) return Gunshot;
  // At the end everyone is about to see the two cards, and a look would spoil that.
  if (atEnd) return AtEnd;
  return atDoor.length > 0 ? AtDoor : undefined;
}
