import { msg, required } from '../../../engine';
import { BOT_NAMES, defineLabKit, type Outcome, type Setting } from '../../../engine/bots';
import { ABOUT } from '../about';
import { fateOf, survives } from '../rules/ending';
import type { ShelterEvent } from '../rules/events';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/fields';
import { type Command, rules } from '../rules/game';
import type { State } from '../rules/state';
import type { View } from '../rules/view';
import { Bunker } from './bunker';
import { STYLES } from './styles';

/** The first night on which someone went without, or left at the rations for want of them. */
function firstHungryNight(events: readonly ShelterEvent[]): number | undefined {
  let night = 0;
  let atRations = false;
  for (const event of events) {
    if (event.type === 'day-ended') [night, atRations] = [night + 1, true];
    else if (event.type === 'went-out' && atRations) return night;
    else if (event.type === 'rationed') {
      if (event.meals.some(({ harm }) => harm === 'hunger')) return night;
      atRations = false;
    }
  }
  return undefined;
}

function outcome(view: View, events: readonly ShelterEvent[]): Outcome {
  const alive = view.characters.filter((person) => survives(fateOf(person, view)));
  const prepperLives = Number(alive.some(({ id }) => id === view.prepper));
  const players = view.characters.length;
  const firstHunger = firstHungryNight(events);
  const count = (type: ShelterEvent['type']): number => events.filter((event) => event.type === type).length;
  return {
    ending: required(view.ended, 'an ending'),
    measures: {
      length: view.daysPassed,
      hunger: firstHunger === undefined ? 0 : 100,
      firstHunger,
      survivors: alive.length,
      survival: Math.round((100 * alive.length) / players),
      prepperLives: 100 * prepperLives,
      guestsLive: Math.round((100 * (alive.length - prepperLives)) / (players - 1)),
      food: events.find((event) => event.type === 'dealt')?.food,
      shots: count('fired'),
      takeovers: count('control-passed'),
    },
  };
}

/** A sharing table plays alike with either option, so only its size counts. */
function setupSettings(): Record<string, Setting> {
  const settings: Record<string, Setting> = {};
  for (let players = FEWEST_PLAYERS; players <= MOST_PLAYERS; players++) {
    settings[players] = { players, style: 'sharing', options: [], dials: {} };
  }
  return settings;
}

export const labKit = defineLabKit<State, Command, ShelterEvent, View>({
  id: ABOUT.id,
  rules,
  players: { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS, usual: 8 },
  styles: STYLES,
  modes: {},
  options: {
    'closed-books': { name: msg(/* An option: the store’s accounts are secret. */ 'Closed books') },
    'no-bodies': { name: msg('The dead are left in peace') },
  },
  dials: {},
  endings: {
    agreed: msg('They open the door together'),
    'nobody-well': msg('Nobody inside is well'),
    'no-guests': msg('No guest is left inside'),
  },
  measures: {
    length: { name: msg('Days in the bunker'), charted: true },
    hunger: { name: msg('Games with a hungry night'), percent: true },
    firstHunger: { name: msg('First hungry night'), charted: true },
    survivors: { name: msg('Survivors'), charted: true },
    survival: { name: msg('Players who live'), percent: true },
    prepperLives: { name: msg('The Prepper lives'), percent: true },
    guestsLive: { name: msg('Guests who live'), percent: true },
    food: { name: msg('Food dealt') },
    shots: { name: msg('Shots fired') },
    takeovers: { name: msg('Changes of power') },
  },
  headline: 'survival',
  opening: ({ players, options }) => ({
    type: 'open',
    names: BOT_NAMES.slice(0, players),
    options: { closedBooks: options.includes('closed-books'), bodies: !options.includes('no-bodies') },
  }),
  bots(setting, random) {
    const bunker = new Bunker(STYLES[setting.style as keyof typeof STYLES], random);
    return (table) => bunker.nextMove(table);
  },
  outcome,
  setupLine: { settings: setupSettings(), figures: ['hunger', 'firstHunger'] },
});
