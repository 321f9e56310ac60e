import { msg } from '../../../engine';
import type { Landing, Way } from '../../../parts/slot/landing';
import type { Command } from '../rules/game';
import { living, optionName } from '../rules/lookup';
import { NEXT_STEPS } from '../rules/owed';
import { doomLimit } from '../rules/seats';
import type { SurvivalOption } from '../rules/state';
import { openOptions, standingOf } from '../rules/survival';
import type { View } from '../rules/view';

/** In minutes, roughly: a Challenge with its scene, and the final one with the epilogue. */
const CHALLENGE = 5;
const FINALE = 10;
const MOST_OBSTACLES = 4;

const challengesThatFit = (minutesLeft: number): number => Math.max(0, Math.floor((minutesLeft - FINALE) / CHALLENGE));

/** How many more Obstacles must go before its final Challenge can be set, with someone left to survive it. */
function stillInTheWay(view: View, option: SurvivalOption): number {
  const { toClear, lives } = standingOf(view, option);
  return Math.max(toClear, lives - living(view).length + 1);
}

function nextPoint(view: View): Way<Command> {
  return {
    id: 'point',
    name: msg('Run the Clock out'),
    detail:
      view.tension < doomLimit(view)
        ? msg('The next Tension Point comes now, with its chance of a way out.')
        : msg('Tension is at its limit, so this brings doom.'),
    blocked: view.clock === 0 || view.pointDue || view.point ? msg('A Tension Point has already come.') : undefined,
    commands: () => [{ type: 'rule-meters', clock: 0 }],
  };
}

function newOption(view: View, minutesLeft: number): Way<Command> {
  const option = `o${view.survival.length + 1}`;
  return {
    id: 'option',
    name: msg('A way out appears'),
    detail: msg('A new Survival Option, with no Zero Challenge. Say together what it is.'),
    amount: {
      label: msg('Obstacles in its way'),
      min: 0,
      max: MOST_OBSTACLES,
      suggested: challengesThatFit(minutesLeft),
    },
    commands: (count) => [
      { type: 'rule-new-option', name: '' },
      ...Array.from({ length: count }, (): Command => ({ type: 'rule-new-obstacle', option, name: '' })),
    ],
  };
}

function openWay(view: View): Way<Command> {
  const way = { id: 'final', name: msg('Straight to the final Challenge') };
  const [nearest] = openOptions(view).toSorted((a, b) => stillInTheWay(view, a) - stillInTheWay(view, b));
  if (!nearest) {
    const none = msg('It needs a Survival Option that is within reach.');
    return { ...way, detail: none, blocked: none, commands: () => [] };
  }
  const count = stillInTheWay(view, nearest);
  const values = { option: optionName(nearest), count };
  const cleared = nearest.obstacles.filter(({ status }) => status === 'open').slice(0, count);
  return {
    ...way,
    detail: msg(
      'Clears {count, plural, one {# Obstacle} other {# Obstacles}} of “{option}”. Any others still cost lives.',
      values,
    ),
    blocked: count === 0 ? msg('The final Challenge of “{option}” can be set already.', values) : undefined,
    commands: () => cleared.map(({ id }) => ({ type: 'rule-obstacle', obstacle: id, status: 'cleared' })),
  };
}

function lastClock(view: View): Way<Command> {
  const tension = doomLimit(view);
  return {
    id: 'doom',
    name: msg('Make this Clock the last'),
    detail: msg('Tension goes to {tension}. Get out before the Clock runs down, or doom takes everyone.', { tension }),
    blocked: view.tension >= tension ? msg('This Clock is the last already.') : undefined,
    commands: () => [{ type: 'rule-meters', tension }],
  };
}

const END_NOW: Way<Command> = {
  id: 'end',
  name: msg('End by agreement'),
  detail: msg(
    'Nobody wins or loses. You get the ending and the chronicle as things stand, and Undo brings the game back.',
  ),
  commands: () => [{ type: 'stop-game' }],
};

export const LANDING: Landing<Command, View> = {
  advice: (_, minutesLeft) =>
    msg(
      '{count, plural, =0 {There is time for the final Challenge at most.} one {About # Challenge fits before the final one.} other {About # Challenges fit before the final one.}}',
      { count: challengesThatFit(minutesLeft) },
    ),
  ways(view, minutesLeft) {
    const tooLate = view.owed === 'lives' || view.owed === 'cast' ? NEXT_STEPS[view.owed] : undefined;
    const rulings = [nextPoint(view), newOption(view, minutesLeft), openWay(view), lastClock(view)];
    return [...rulings.map((way) => ({ ...way, blocked: tooLate ?? way.blocked })), END_NOW];
  },
};
