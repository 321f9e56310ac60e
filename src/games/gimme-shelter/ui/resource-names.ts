import { type Message, msg } from '../../../engine';
import type { Resource } from '../rules/fields';

export const RESOURCE_NAMES: Record<Resource, Message> = {
  food: msg('Food'),
  medicine: msg('Medicine'),
  ammo: msg('Ammo'),
};

/** As they read beside a number that is drawn apart. */
export const RESOURCE_UNITS: Record<Resource, Message> = {
  food: msg(/* Beside a number. */ 'food'),
  medicine: msg(/* Beside a number. */ 'medicine'),
  ammo: msg(/* Beside a number. */ 'ammo'),
};
