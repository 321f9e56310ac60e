import { historyOf } from '../../src/engine/history';
import { Playthrough } from '../../src/engine/playthrough';
import { EVENT_CARDS } from '../../src/games/gimme-shelter/content/event-cards';
import { dealt } from '../../src/games/gimme-shelter/rules/deal';
import { english } from './english';
import { begin, NAMES, rules } from './gimme-shelter-bot';

export const [THEO, ADA, BO, CYRUS, DEE, ELIF] = NAMES.map((_, seat) => `p${seat + 1}`);

export const RED = { rank: '9', suit: 'hearts' };
export const BLACK = { rank: '9', suit: 'clubs' };

/** Day 1, just begun, with a store and two cards of the test's choosing. Theo is the Prepper. */
export function bunker({ food = 20, medicine = 2, ammo = 2, disaster = RED, duration = '3', ...table } = {}) {
  const game = begin({ seed: 'test', players: 5, ...table });
  const fate =
    table.realCards || table.cardsAtDoor ? undefined : { disaster, duration: { rank: duration, suit: 'spades' } };
  return game.add({ track: 'rules', events: [dealt({ cards: [], food, medicine, ammo, fate })] }).play(START_DAY);
}

export const unopened = () => new Playthrough(rules, 'test', 0);

export const START_DAY = { type: 'start-day' };
export const END_DAY = { type: 'end-day' };
export const FEED_ALL = { type: 'ration' };
export const DRAW = { type: 'draw-event' };
export const TURN_CARDS = ['duration', 'disaster'].map((which) => ({ type: 'turn-card', which }));

/** Runs of taps, for the tests of screens. */
export const REVEAL = ['I have the tablet', 'Show without holding'];
export const TO_RATIONS = ['End day', 'To the rations'];

export const sicken = (who) => ({ type: 'rule-health', who, health: 'unwell' });
export const give = (resource, to, from = 'store') => ({ use: 'give', resource, from, to });
export const look = (who, ...moves) => ({ type: 'look', who, moves });
export const arm = (who) => look(THEO, give('ammo', who));
export const restrain = (who, ...by) => ({ type: 'restrain', who, by });
export const leave = (...who) => ({ type: 'leave', who });
export const starve = (...without) => ({ type: 'ration', without });

/** Leaves out every event card but these. */
export const deckOf = (...kept) => EVENT_CARDS.map(({ id }) => id).filter((id) => !kept.includes(id));

/** The first night, with everyone fed and this card just drawn. */
export function nightOf(card, table = {}) {
  return bunker({ ...table, leftOut: deckOf(card) }).play(END_DAY, FEED_ALL, DRAW);
}

export const personIn = (game, who) => game.state.characters.find(({ id }) => id === who);

export const linesIn = (game, viewer = 'room') =>
  english(historyOf(rules, game.timeline.steps, viewer).flatMap(({ lines }) => lines));

export const LONG_NAMES = NAMES.map((name, seat) => (seat % 3 ? name : `${name} Featherstonehaugh-Cholmondeley`));

/** Twenty people, some with long names. Ada is Unwell, Rosa is Unwell and restrained, and Bo is armed. */
export const crowd = (table) =>
  bunker({ players: LONG_NAMES, food: 30, ...table }).play(sicken(ADA), sicken('p19'), restrain('p19', BO), arm(BO));
