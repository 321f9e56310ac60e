import { type Message, msg } from '../../../engine';
import type { Resource } from '../rules/fields';

export const RESOURCE_NAMES: Record<Resource, Message> = {
  food: msg('Food'),
  medicine: msg('Medicine'),
  ammo: msg('Ammo'),
};

/** The word beside a number that is drawn apart. A hidden count takes the plural. */
export function unitOf(resource: Resource, count = 2): Message {
  return {
    food: msg(/* Beside a number. */ '{count, plural, other {food}}', { count }),
    medicine: msg(/* Beside a number. */ '{count, plural, other {medicine}}', { count }),
    ammo: msg(/* Beside a number. */ '{count, plural, other {ammo}}', { count }),
  }[resource];
}
