import { Playthrough } from '../../src/engine/playthrough';
import { DANGERS, KNACKS, QUALITIES, SITUATIONAL_DANGERS, TOOLS } from '../../src/games/dont-die/content/ideas';
import { begin, rules, setup } from './dont-die-bot';

// The flood, as `begin` seats it. Each character's `.1` is the d10 and `.2` the first Goal, at d8.
export const [VERA, OTIS, WREN, DALE] = ['c1', 'c2', 'c3', 'c4'];
export const [ADA, BO, CY, DI] = ['p1', 'p2', 'p3', 'p4'];
export const [WATER, WIRES, LOOTERS, COLD] = ['d1', 'd2', 'd3', 'd4'];
export const [HANDS, SON] = ['c1.1', 'c1.2'];

export const terms = (changes = {}) => ({ kind: 'plain', who: VERA, dangers: [WATER, WIRES], ...changes });

/** Vera rolls real dice against Black water and Live wires, unless `changes` to the terms or the pool say otherwise. */
export function roll(faces, { own = [], lent, exploding, ...changes } = {}) {
  return { type: 'roll', terms: terms(changes), pool: { own, lent, exploding }, faces };
}

export const settle = (choices = {}) => ({ type: 'settle', ...choices });
export const meters = (values) => ({ type: 'rule-meters', ...values });
export const ruleAsset = (asset, values) => ({ type: 'rule-asset', asset, ...values });
export const kill = (who) => ({ type: 'rule-life', who, alive: false });
export const failure = (who, against) => ({ type: 'rule-new-asset', who, kind: 'failure', against });

export const gameOf = (commands = [], choices = {}) => begin(choices).play(...commands.flat());

/** A game that has begun with nothing but its players' names. */
export function namesOnly(choices = {}) {
  const { central, scenario, seats, ...start } = setup(choices);
  const bare = { ...start, scenario: { ...scenario, goal: '' }, seats: seats.map(({ player }) => ({ player })) };
  return new Playthrough(rules, 'test', Date.UTC(2026, 5, 6, 12)).play(bare);
}

/** From the start of a game to just after its first new Core Danger, Fire. */
export const INTO_POINT = [meters({ clock: 0 }), { type: 'raise-tension' }, { type: 'add-core-danger', name: 'Fire' }];

/** On to a Normal game's first Survival Option, which Ada narrates. */
export const TO_DISCOVERY = [failure(VERA, COLD), ...INTO_POINT, roll([4, 4], { kind: 'zero', own: [SON] }), settle()];

export const WITH_OPTION = [
  ...TO_DISCOVERY,
  { type: 'reveal-option', name: 'The ferry', tie: { by: BO, opposes: WREN } },
];

export const obstacles = (...statuses) =>
  statuses.map((status, place) => ({ type: 'rule-obstacle', obstacle: `o1.${place + 1}`, status }));

const LONG_NAMES = [
  'Maximiliana Featherstonehaugh',
  'Bartholomew',
  '<b>"Cy"</b> 🎲',
  'عبد الرحمن',
  'Wolfeschlegelsteinhausen',
];

export const CROWD = [...LONG_NAMES, 'Flo', 'Gil', 'Hal'];

/** Eight players with long names and full sheets, among many Dangers. The first character is still `VERA`. */
export function crowdedGame(choices = {}) {
  const first = structuredClone(setup({ players: 8, ...choices }));
  for (const [seat, name] of LONG_NAMES.entries()) {
    first.seats[seat].player = name;
    first.seats[seat + 3].concept.name = name;
  }
  const game = new Playthrough(rules, 'crowd', Date.UTC(2026, 5, 6, 12)).play(first);
  for (const [seat, { id: who }] of game.state.characters.entries()) {
    for (const [kind, names] of Object.entries({ quality: QUALITIES, knack: KNACKS, tool: TOOLS })) {
      for (const name of names.slice(seat + 9, seat + 11)) game.play({ type: 'rule-new-asset', who, kind, name });
    }
    game.play(failure(who, WATER), ruleAsset(`${who}.9`, { die: 6, marks: seat ? 3 : 4 }));
  }
  for (const name of DANGERS.slice(0, 3)) game.play({ type: 'rule-new-danger', name, core: true });
  for (const name of SITUATIONAL_DANGERS.slice(0, 5)) game.play({ type: 'rule-new-danger', name, core: false });
  return game;
}
