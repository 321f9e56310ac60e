import { msg, required } from '../../../engine';
import { BOT_NAMES, defineLabKit, type Outcome, type Setting } from '../../../engine/bots';
import { ABOUT, ENDING_NAMES } from '../about';
import { FLOOD } from '../content/scenario-flood';
import { STOCK_CONCEPTS } from '../content/scenarios';
import { OPTION_NAMES } from '../content/terms';
import { BASE_DIFFICULTY } from '../rules/dangers';
import { winOf } from '../rules/endings';
import type { Event } from '../rules/events';
import { FEWEST_PLAYERS, MOST, MOST_PLAYERS } from '../rules/fields';
import { type Command, rules } from '../rules/game';
import { living } from '../rules/lookup';
import { MODES, type Mode, OPTION_IDS, type OptionId, ruleSetOf } from '../rules/rule-set';
import type { Result, State } from '../rules/state';
import type { View } from '../rules/view';
import { nextMove } from './moves';
import { STYLES } from './styles';

const modeOf = ({ mode }: Setting): Mode => (mode === 'hardcore' ? mode : 'normal');
const optionsOf = ({ options }: Setting): OptionId[] => OPTION_IDS.filter((id) => options.includes(id));

const OTHER_DEAL: Partial<Record<OptionId, OptionId>> = {
  'secret-factions': 'open-factions',
  'open-factions': 'secret-factions',
};

function opening(setting: Setting): Command {
  const seats = BOT_NAMES.slice(0, setting.players).map((player, seat) => ({
    player,
    danger: FLOOD.dangers[seat],
    concept: STOCK_CONCEPTS[seat],
  }));
  const { scenario } = FLOOD;
  return {
    type: 'start',
    mode: modeOf(setting),
    options: optionsOf(setting),
    scenario,
    seats,
    central: 0,
    intros: true,
  };
}

function outcome(view: View, events: readonly Event[]): Outcome {
  const results: Result[] = [];
  let firstDeath: number | undefined;
  let heroDice = 0;
  for (const event of events) {
    if (event.type === 'challenge-settled') results.push(event.result);
    else if (event.type === 'died') firstDeath ??= results.length;
    else if (event.type === 'hero-offered') heroDice++;
  }
  const count = (result: Result): number => results.filter((other) => other === result).length;
  return {
    ending: required(view.ending, 'an ending'),
    measures: {
      length: results.length,
      firstDeath,
      survivors: view.ending === 'won' ? living(view).length : 0,
      fullWin: winOf(view)?.full ? 100 : 0,
      blitzes: count('blitz'),
      skates: count('skate'),
      deaths: count('death'),
      heroDice,
    },
  };
}

/** Each table with no option, and with each one alone. Bots play both deals of Factions alike, and ignore its Goals. */
function setupSettings(): Record<string, Setting> {
  const alone = OPTION_IDS.filter((id) => id !== 'open-factions' && id !== 'faction-goals').map((id) => [id]);
  const settings: Record<string, Setting> = {};
  for (const mode of MODES) {
    for (let players = FEWEST_PLAYERS; players <= MOST_PLAYERS; players++) {
      for (const options of [[], ...alone]) {
        settings[[mode, players, ...options].join(' ')] = { players, style: 'typical', mode, options, dials: {} };
      }
    }
  }
  return settings;
}

export const labKit = defineLabKit<State, Command, Event, View>({
  id: ABOUT.id,
  rules,
  players: { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS, usual: 4 },
  styles: STYLES,
  modes: { normal: msg(/* A mode of play. */ 'Normal'), hardcore: msg(/* A mode of play. */ 'Hardcore') },
  options: Object.fromEntries(OPTION_IDS.map((id) => [id, { name: OPTION_NAMES[id].name, excludes: OTHER_DEAL[id] }])),
  dials: {
    threshold: { name: msg('A die scores from'), min: 2, max: 6, written: () => BASE_DIFFICULTY },
    clock: {
      name: msg('Minutes on the Clock'),
      min: 4,
      max: MOST.minutes,
      written: (setting) => ruleSetOf(modeOf(setting), optionsOf(setting)).clockStart,
    },
  },
  endings: { won: ENDING_NAMES.won, doom: ENDING_NAMES.doom, 'all-dead': ENDING_NAMES['all-dead'] },
  measures: {
    length: { name: msg('Challenges in a game'), charted: true },
    firstDeath: { name: msg('Challenge of the first death'), charted: true },
    survivors: { name: msg('Survivors'), charted: true },
    fullWin: { name: msg('A full win'), percent: true },
    blitzes: { name: msg('Blitzes in a game') },
    skates: { name: msg('Skates in a game') },
    deaths: { name: msg('Deaths in a game') },
    heroDice: { name: msg('Hero dice offered') },
  },
  headline: 'won',
  opening,
  turnDials(event, { threshold, clock }) {
    if (event.type !== 'game-started' || !event.ruleSet) return event;
    return { ...event, ruleSet: { ...event.ruleSet, threshold, clockStart: clock ?? event.ruleSet.clockStart } };
  },
  bots(setting, random) {
    const style = STYLES[setting.style as keyof typeof STYLES];
    return ({ view, ask }) => nextMove({ view, ask, style, random });
  },
  outcome,
  setupLine: { settings: setupSettings(), figures: ['won', 'length'] },
});
