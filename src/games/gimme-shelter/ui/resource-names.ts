import { type Message, msg } from '../../../engine';
import type { Resource } from '../rules/fields';

export const RESOURCE_NAMES: Record<Resource, Message> = {
  food: msg('Food'),
  medicine: msg('Medicine'),
  ammo: msg('Ammo'),
};
