import { joined, msg } from '../../../../engine';
import { definePacks } from '../../../../parts/packs/pack-kit';
import { PackContent } from '../../content/pack-format';
import { packFromGame } from '../../content/pack-from-game';
import { BUILT_IN_PACKS } from '../../content/packs';
import type { View } from '../../rules/view';
import { CAST_SECTION } from './cast-section';
import { IDEAS_SECTION } from './ideas-section';
import { STORY_SECTION } from './story-section';

export const PACKS = definePacks<PackContent, View>({
  schema: PackContent,
  builtIn: BUILT_IN_PACKS,
  sections: [STORY_SECTION, CAST_SECTION, IDEAS_SECTION],
  describe: ({ scenario, cast }) =>
    joined(
      [
        scenario.genre,
        cast.length ? msg('{count, plural, one {# character} other {# characters}}', { count: cast.length }) : '',
      ].filter(Boolean),
    ),
  fromGame: packFromGame,
});
