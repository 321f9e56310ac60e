import type { Phrase } from '../../../engine';
import { forecast } from '../../../engine';
import { type Command, rules } from './game';
import type { State } from './state';
import { NOTHING } from './supplies';
import type { View } from './view';

/** The bunker as far as this viewer knows it. Whatever is hidden from them counts as empty. */
function asKnown(view: View): State {
  return {
    ...view,
    characters: view.characters.map((person) => ({ ...person, pocket: person.pocket ?? NOTHING })),
    store: { ...NOTHING, ...view.store },
    marked: view.marked ?? 0,
    seats: view.characters.length,
  };
}

/** Why the rules would refuse a command, if they would. It runs them on the view, so it can tell no secret. */
export function whyNot(view: View, command: Command): Phrase | undefined {
  return forecast(rules, asKnown(view), command).reason;
}
