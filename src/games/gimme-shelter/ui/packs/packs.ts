import { joined, msg } from '../../../../engine';
import { definePacks } from '../../../../parts/packs/pack-kit';
import { PackContent } from '../../content/pack-format';
import { packFromGame } from '../../content/pack-from-game';
import { BUILT_IN_PACKS } from '../../content/packs';
import { OwnCard } from '../../rules/fields';
import type { View } from '../../rules/view';
import { CARDS_SECTION } from './cards-section';
import { FAMILIES_SECTION, OPENING_SECTION } from './cast-sections';

export const PACKS = definePacks<PackContent, View>({
  schema: PackContent,
  builtIn: BUILT_IN_PACKS,
  keepsake: OwnCard,
  sections: [OPENING_SECTION, FAMILIES_SECTION, CARDS_SECTION],
  describe: ({ families, cards }) =>
    joined([
      ...(families.length
        ? [msg('{count, plural, one {# family} other {# families}}', { count: families.length })]
        : []),
      ...(cards.length ? [msg('{count, plural, one {# card} other {# cards}}', { count: cards.length })] : []),
    ]),
  fromGame: packFromGame,
});
