import { isRed } from '../../../../engine/cards';
import type { Chronicle, Story } from '../../../../table/kit';
import { fateInWords, verdictOf } from '../../content/fates';
import { fateOf, survives } from '../../rules/ending';
import type { ShelterEvent } from '../../rules/events';
import type { View } from '../../rules/view';

export function chronicle({ ending }: Story<ShelterEvent, View>): Chronicle {
  const red = ending.cards.disaster !== undefined && isRed(ending.cards.disaster);
  return {
    headline: red ? 'It was real' : 'A false alarm',
    summary: verdictOf(ending, red),
    cast: ending.characters.map((person) => ({
      name: person.name,
      role: person.id === ending.prepper ? 'The Prepper' : 'Guest',
      fate: fateInWords(person, ending),
      survived: survives(fateOf(person, ending)),
    })),
    figures: [],
  };
}
