import { type Message, msg } from '../../../../engine';
import type { Resource } from '../../rules/fields';

/** The words of a button on a shelf. Its row shows what it moves, so only a screen reader is told. */
export interface Offer {
  shown: Message;
  spoken: Message;
}

const TAKE_ONE = msg('Take 1');
const GIVE_ONE = msg('Give 1');

export const EAT: Offer = { shown: msg('Eat 1'), spoken: msg('Eat 1 food') };
export const TREAT: Offer = {
  shown: msg(/* One dose of medicine. */ 'Treat with 1'),
  spoken: msg('Treat with 1 medicine'),
};

export const TAKE: Record<Resource, Offer> = {
  food: { shown: TAKE_ONE, spoken: msg('Take 1 food') },
  medicine: { shown: TAKE_ONE, spoken: msg('Take 1 medicine') },
  ammo: { shown: TAKE_ONE, spoken: msg('Take 1 ammo') },
};

export const GIVE: Record<Resource, Offer> = {
  food: { shown: GIVE_ONE, spoken: msg('Give 1 food') },
  medicine: { shown: GIVE_ONE, spoken: msg('Give 1 medicine') },
  ammo: { shown: GIVE_ONE, spoken: msg('Give 1 ammo') },
};
