import { msg, type Story, sentences } from '../../../../engine';
import type { Chronicle } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { ENDING_NAMES, GOAL_KIND_NAMES } from '../../content/terms';
import { endingWords, finalFate, winOf } from '../../rules/endings';
import type { Event } from '../../rules/events';
import { firstGoalOf, playerOf } from '../../rules/lookup';
import { mapOf } from '../../rules/map';
import { settingWords } from '../../rules/setup';
import type { Player } from '../../rules/state';
import type { View } from '../../rules/view';
import { clockFigure } from './clock-chart';
import { luckFigure } from './luck-chart';
import { mapFigure } from './map-figure';
import { skippedEvents } from './skipped';

function roleWords(archetype: string, { name: player, side }: Player): string {
  if (!side) return t('{archetype}, played by {player}', { archetype, player });
  return side === 'protagonist'
    ? t('{archetype}, protagonist, played by {player}', { archetype, player })
    : t('{archetype}, antagonist, played by {player}', { archetype, player });
}

export function chronicleOf({ beats, ending: view, tracks: { map = [] } }: Story<Event, View>): Chronicle {
  const { ending = 'stopped', scenario, tension } = view;
  const skipped = skippedEvents(beats);
  const told = beats.filter(({ events }) => !events.every((made) => skipped.has(made)));
  const rolls = told.filter(({ events }) => events.some(({ type }) => type === 'dice-rolled')).length;
  const setting = settingWords(scenario);
  const win = winOf(view);
  return {
    headline: translate(ENDING_NAMES[ending]),
    summary: translate(
      sentences(
        setting && msg(/* The scenario’s genre, place and time, ended as a sentence. */ '{setting}.', { setting }),
        msg(/* {kind} is Escape, Defeat or Subvert. */ '{kind}: {goal}.', {
          kind: GOAL_KIND_NAMES[scenario.goalKind],
          goal: scenario.goal,
        }),
        msg('It took {rolls, plural, one {# roll} other {# rolls}}, and Tension reached {tension}.', {
          rolls,
          tension,
        }),
        endingWords(view, ending),
        win && sentences(msg(/* Makes a sentence of a title. */ '{heading}.', { heading: win.name }), win.words),
      ),
    ),
    cast: view.characters.map((character) => {
      const { survived, words } = finalFate(view, character);
      const player = playerOf(view, character.player);
      const goal = firstGoalOf(character);
      return {
        name: character.name,
        role: roleWords(character.archetype, player),
        fate: translate(
          sentences(
            msg('{name} {fate}.', { name: character.name, fate: words }),
            goal.achieved
              ? msg('“{goal}” was achieved.', { goal: goal.name })
              : msg('“{goal}” was not achieved.', { goal: goal.name }),
          ),
        ),
        survived,
      };
    }),
    omits: (made) => skipped.has(made as Event),
    figures: [clockFigure(told, view), luckFigure(told, view), mapFigure(mapOf(map), view)].flatMap(
      (figure) => figure ?? [],
    ),
  };
}
