import { counted } from '../../../../engine/words';
import type { Chronicle, Story } from '../../../../table/kit';
import { ENDING_NAMES, GOAL_KIND_NAMES } from '../../content/terms';
import { endingWords, finalFate } from '../../rules/endings';
import type { Event } from '../../rules/events';
import type { View } from '../../rules/game';
import { firstGoalOf, playerOf } from '../../rules/lookup';
import { mapOf } from '../../rules/map';
import { settingWords } from '../../rules/setup';
import { clockFigure } from './clock-chart';
import { luckFigure } from './luck-chart';
import { mapFigure } from './map-figure';

export function chronicleOf({ beats, ending: view, map }: Story<Event, View>): Chronicle {
  const { ending = 'stopped', scenario, rolls, tension } = view;
  const setting = settingWords(scenario);
  return {
    headline: ENDING_NAMES[ending],
    summary: [
      setting && `${setting}.`,
      `${GOAL_KIND_NAMES[scenario.goalKind]}: ${scenario.goal}.`,
      `It took ${counted(rolls, 'roll')}, and Tension reached ${tension}.`,
      endingWords(view, ending),
    ]
      .join(' ')
      .trim(),
    cast: view.characters.map((character) => {
      const { survived, words } = finalFate(view, character);
      const { name, side } = playerOf(view, character.player);
      const goal = firstGoalOf(character);
      return {
        name: character.name,
        role: `${character.archetype}${side ? `, ${side}` : ''}, played by ${name}`,
        fate: `${character.name} ${words}. “${goal.name}” was ${goal.achieved ? '' : 'not '}achieved.`,
        survived,
      };
    }),
    figures: [clockFigure(beats, view), luckFigure(beats, view), mapFigure(mapOf(map), view)].flatMap(
      (figure) => figure ?? [],
    ),
  };
}
