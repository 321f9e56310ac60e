import { type Draws, type Message, msg } from '../../../engine';
import type { Card } from './fields';
import { idsOf, isPresent, type Known, namesOf, type Room } from './people';

/** Two of these, from different families if possible. `kept` is one who is already cast. */
function pairOff(willing: Known[], kept?: Known): string[] {
  const first = kept ?? willing[0];
  const others = willing.filter((person) => person !== first);
  const second = others.find(({ family }) => family !== first?.family) ?? others[0];
  return first && second ? [first.id, second.id] : [];
}

/** Everyone is shuffled, and the absent drop out afterwards, so that sending someone out redraws nobody else. */
function inLine(room: Room, draws: Draws): Known[] {
  return draws.shuffle(room.characters).filter(isPresent);
}

/** Whom a card falls on. */
export function castLots(room: Room, { fallsOn }: Card, draws: Draws): string[] {
  const line = inLine(room, draws);
  if (fallsOn === 'pair') return pairOff(line);
  if (fallsOn === 'half') return idsOf(line.slice(0, Math.ceil(line.length / 2)));
  return fallsOn === 'one' ? idsOf(line.slice(0, 1)) : [];
}

export function recastAffair(room: Room, lots: string[], declined: string[], draws: Draws): string[] {
  const willing = inLine(room, draws).filter(({ id }) => !declined.includes(id));
  const kept = willing.find(({ id }) => lots.includes(id));
  return pairOff(willing, kept);
}

export function lotsInWords(room: Room, { fallsOn }: Card, lots: readonly string[]): Message | undefined {
  if (lots.length > 0)
    return msg(/* Whom an event card affects. */ 'It falls on {names}.', { names: namesOf(room, lots) });
  return fallsOn === 'pair' ? msg('No two are left to play it, so it was only a rumour.') : undefined;
}
