import type { Cause, EndReason } from '../rules/fields';

/** Follows a name. */
export const HARMED_BY: Record<Cause, string> = {
  hunger: 'goes hungry',
  marked: 'eats a marked ration',
  shot: 'is shot',
  accident: 'is hurt in the kitchen',
  ruling: 'is harmed',
};

/** Follows "dies" or "died". */
export const KILLED_BY: Record<Cause, string> = {
  hunger: 'of hunger',
  marked: 'of a marked ration',
  shot: 'of a gunshot',
  accident: 'of a kitchen accident',
  ruling: 'by a table ruling',
};

export const END_WORDS: Record<EndReason, string> = {
  'no-guests': 'No living guest is left inside.',
  'nobody-well': 'Nobody inside is well.',
  agreed: 'The room agrees to end it.',
};
