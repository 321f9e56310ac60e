import { counted, isolate, type Story } from '../../../../engine';
import type { Chronicle } from '../../../../parts/kit';
import { translate } from '../../../../ui';
import { ENDING_NAMES, GOAL_KIND_NAMES } from '../../content/terms';
import { endingWords, finalFate } from '../../rules/endings';
import type { Event } from '../../rules/events';
import { firstGoalOf, playerOf } from '../../rules/lookup';
import { mapOf } from '../../rules/map';
import { settingWords } from '../../rules/setup';
import type { View } from '../../rules/view';
import { clockFigure } from './clock-chart';
import { luckFigure } from './luck-chart';
import { mapFigure } from './map-figure';
import { skippedEvents } from './skipped';

export function chronicleOf({ beats, ending: view, tracks: { map = [] } }: Story<Event, View>): Chronicle {
  const { ending = 'stopped', scenario, tension } = view;
  const skipped = skippedEvents(beats);
  const told = beats.filter(({ events }) => !events.every((made) => skipped.has(made)));
  const rolls = told.filter(({ events }) => events.some(({ type }) => type === 'dice-rolled')).length;
  const setting = translate(settingWords(scenario));
  return {
    headline: translate(ENDING_NAMES[ending]),
    summary: [
      setting && `${setting}.`,
      `${translate(GOAL_KIND_NAMES[scenario.goalKind])}: ${isolate(scenario.goal)}.`,
      `It took ${counted(rolls, 'roll')}, and Tension reached ${tension}.`,
      translate(endingWords(view, ending)),
    ]
      .join(' ')
      .trim(),
    cast: view.characters.map((character) => {
      const { survived, words } = finalFate(view, character);
      const { name, side } = playerOf(view, character.player);
      const goal = firstGoalOf(character);
      return {
        name: character.name,
        role: `${isolate(character.archetype)}${side ? `, ${side}` : ''}, played by ${isolate(name)}`,
        fate: `${isolate(character.name)} ${translate(words)}. “${isolate(goal.name)}” was ${goal.achieved ? '' : 'not '}achieved.`,
        survived,
      };
    }),
    omits: (made) => skipped.has(made as Event),
    figures: [clockFigure(told, view), luckFigure(told, view), mapFigure(mapOf(map), view)].flatMap(
      (figure) => figure ?? [],
    ),
  };
}
