import type { Refusal } from '../../../engine/game';
import type { EventOf } from '../../../engine/rulebook';
import { clockSet, dayEnded, dayLengthSet, dayStarted } from './clock';
import { dealt } from './deal';
import { doorShut, wentOut } from './door';
import { cardTurned, gameEnded } from './ending';
import { eventDrawn, eventSkipped } from './event-deck';
import { affairRecast, eventPlayed } from './event-effects';
import { clicked, fired, gunLowered } from './guns';
import { handedOver, searched } from './hands';
import { bodyUsed, deathProposed, died, fellUnwell, spared, treated } from './harm';
import { opened } from './opening';
import { pillDrawn, pillSpent } from './pill';
import { looked } from './pockets';
import { controlPassed, voted } from './power';
import { rationed } from './rations';
import { released, restrained } from './restraint';
import { appetiteRuled, broughtBack, dayRuled, healthRuled, markedRuled, suppliesRuled } from './rulings';
import { joined, prepperRecast, removed, renamed, traitsSet } from './seating';

export const EVENTS = [
  ...[opened, dealt],
  ...[dayStarted, dayEnded, clockSet, dayLengthSet],
  ...[rationed, fellUnwell, deathProposed, died, spared, treated, bodyUsed],
  ...[looked, controlPassed, voted, pillDrawn, pillSpent, restrained, released, fired, clicked, gunLowered],
  ...[handedOver, searched],
  ...[eventDrawn, eventSkipped, eventPlayed, affairRecast],
  ...[wentOut, doorShut, gameEnded, cardTurned],
  ...[suppliesRuled, markedRuled, healthRuled, appetiteRuled, broughtBack, dayRuled],
  ...[renamed, traitsSet, joined, removed, prepperRecast],
];

export type ShelterEvent = EventOf<typeof EVENTS>;
export type Outcome = ShelterEvent[] | Refusal;
