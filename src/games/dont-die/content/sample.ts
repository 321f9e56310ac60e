import { builtIn, msg, Playthrough, randomId, required } from '../../../engine';
import type { Event } from '../rules/events';
import { type Command, rules } from '../rules/game';
import type { Ink, Pin } from '../rules/map';
import type { Pool } from '../rules/pool';
import type { State } from '../rules/state';
import type { Point } from '../rules/strokes';
import type { Terms } from '../rules/terms';
import type { View } from '../rules/view';
import { FLOOD } from './scenario-flood';
import { STOCK_CONCEPTS } from './scenarios';

const [VERA, OTIS, WREN, DALE] = ['c1', 'c2', 'c3', 'c4'];
const [WATER, WIRES, LOOTERS, COLD, PANIC, STAIRS] = ['d1', 'd2', 'd3', 'd4', 'd5', 'd6'];
const MINUTES_A_STEP = 1.5;

const { scenario, opening, ideas, dangers } = FLOOD;

const TEXTS = builtIn('dd.sample', {
  hospital: msg(/* Where a scene is set. */ 'the town hospital'),
  filling: msg('The ground floor is filling'),
  rope: msg(/* A Tool. */ 'Tow rope'),
  upstairs: msg('Get the last patient upstairs'),
  panic: msg(/* A Danger. */ 'Panic'),
  bed: msg('The bed floats. Vera steers it up the corridor like a raft.'),
  crowbar: msg(/* A Tool. */ 'Crowbar'),
  pharmacy: msg('Force the pharmacy door'),
  stairs: msg('Rotten stairs'),
  street: msg(/* Where a scene is set. */ 'Weir Street'),
  climbing: msg(/* A Knack. */ 'Climbing'),
  signs: msg('Cross by the shop signs'),
  dog: msg('A loose dog'),
  lights: msg('There are lights on at the quarry.'),
  stubborn: msg(/* A Quality. */ 'Stubborn'),
  report: msg('Wade back for the report'),
  flashlight: msg('The flashlight stays lit under the water for a long time.'),
  conveyor: msg('The quarry conveyor'),
  power: msg(/* An Obstacle: no electricity. */ 'No power'),
  key: msg('The foreman has the key'),
  son: msg('Vera’s son is still in town'),
  roof: msg(/* Where a scene is set. */ 'the school roof'),
  patient: msg(/* A Quality. */ 'Patient'),
  crowd: msg('Talk the crowd off the fire escape'),
  damPin: msg('Harrow Dam'),
  hospitalPin: msg('Hospital'),
  quarryPin: msg('The quarry'),
  ferryPin: msg('The ferry'),
});

const roll = (terms: Omit<Terms, 'kind'> & Partial<Terms>, pool: Pool, faces: number[]): Command => ({
  type: 'roll',
  terms: { kind: 'plain', ...terms },
  pool,
  faces,
});

const STORY: Command[] = [
  {
    type: 'start',
    mode: 'normal',
    options: [],
    scenario,
    opening,
    ideas,
    seats: ['Ada', 'Bo', 'Cy', 'Di'].map((player, seat) => ({
      player,
      danger: dangers[seat] ?? '',
      concept: required(STOCK_CONCEPTS[seat], 'a character'),
    })),
    central: 0,
    intros: false,
  },
  {
    type: 'frame-scene',
    framing: { framer: 'p2', where: TEXTS.hospital, what: TEXTS.filling },
  },
  { type: 'give-tool', who: VERA, by: 'p3', name: TEXTS.rope },
  roll({ who: VERA, need: TEXTS.upstairs, dangers: [WATER], fresh: [TEXTS.panic] }, { own: ['c1.1'] }, [5, 8]),
  { type: 'settle', narration: TEXTS.bed },
  { type: 'give-tool', who: OTIS, by: 'p4', name: TEXTS.crowbar },
  roll(
    { who: OTIS, need: TEXTS.pharmacy, dangers: [LOOTERS, WIRES], fresh: [TEXTS.stairs] },
    { own: ['c2.1', 'c2.3'] },
    [2, 6, 1],
  ),
  { type: 'settle', wishes: [WIRES], failure: LOOTERS, devolve: ['c2.3'] },
  { type: 'end-scene' },
  { type: 'frame-scene', framing: { framer: 'p3', where: TEXTS.street } },
  { type: 'buy-asset', who: WREN, kind: 'knack', name: TEXTS.climbing, sides: 6 },
  roll({ who: WREN, need: TEXTS.signs, dangers: [WIRES], fresh: [TEXTS.dog] }, { own: ['c3.1', 'c3.3'] }, [4, 4, 4]),
  { type: 'settle', charge: 'c3.3', boons: [{ buys: 'fact', text: TEXTS.lights }] },
  { type: 'buy-asset', who: VERA, kind: 'quality', name: TEXTS.stubborn, sides: 6 },
  roll({ who: DALE, need: TEXTS.report, dangers: [WATER, COLD, PANIC] }, { own: ['c4.2'], lent: ['c2.1'] }, [1, 3, 2]),
  { type: 'settle', narration: TEXTS.flashlight },
  { type: 'raise-tension' },
  { type: 'add-core-danger', danger: PANIC },
  roll({ kind: 'zero', who: OTIS, dangers: [WATER, LOOTERS] }, { own: ['c2.1', 'c2.2'] }, [3, 9, 2]),
  { type: 'settle', failure: LOOTERS, devolve: ['c2.1', 'c2.2'] },
  {
    type: 'reveal-option',
    name: TEXTS.conveyor,
    obstacles: { p3: TEXTS.power, p4: TEXTS.key, p1: TEXTS.son },
    tie: { by: 'p1', opposes: VERA },
  },
  { type: 'end-scene' },
  { type: 'frame-scene', framing: { framer: 'p4', where: TEXTS.roof } },
  roll(
    { who: VERA, obstacle: 'o1.1', dangers: [WIRES, COLD, STAIRS] },
    { own: ['c1.1', 'c1.3'], lent: ['c2.3'] },
    [6, 7, 5, 4],
  ),
  { type: 'settle', charge: 'c1.3', swing: -1, boons: [{ buys: 'charge', asset: 'c1.3' }] },
  { type: 'buy-asset', who: OTIS, kind: 'quality', name: TEXTS.patient, sides: 6 },
  roll(
    { who: WREN, need: TEXTS.crowd, dangers: [PANIC, COLD, WIRES, STAIRS] },
    { own: ['c3.1', 'c3.2', 'c3.3'], lent: ['c1.3'] },
    [5, 10, 6, 4, 5],
  ),
  { type: 'settle', charge: 'c3.2', swing: -1, boons: [{ buys: 'lock', danger: PANIC }] },
];

const river = (offset: number): Point[] =>
  Array.from({ length: 60 }, (_, step) => [520 + step * 48, 700 + offset + step * 14 + 190 * Math.sin(step / 7)]);

function house(x: number, y: number): Point[] {
  const corners = [0, 0, 0, -150, 110, -250, 220, -150, 220, 0, 0, 0];
  return Array.from({ length: 6 }, (_, corner) => [x + (corners[2 * corner] ?? 0), y + (corners[2 * corner + 1] ?? 0)]);
}

const dam: Point[] = Array.from({ length: 16 }, (_, step) => [440 + 80 * Math.sin(step / 5), 480 + step * 48]);
const trail: Point[] = Array.from({ length: 30 }, (_, step) => [1080 + step * 44, 1960 + 70 * Math.sin(step / 3)]);
const hill: Point[] = Array.from({ length: 24 }, (_, step) => [2300 + step * 36, 640 - 300 * Math.sin(step / 7.3)]);

const STROKES: [Ink, Point[]][] = [
  ['blue', river(0)],
  ['blue', river(260)],
  ['black', dam],
  ['black', house(820, 1900)],
  ['black', house(1560, 1780)],
  ['black', house(2400, 2100)],
  ['green', hill],
  ['red', trail],
];

const PINS: Omit<Pin, 'id'>[] = [
  { kind: 'danger', label: TEXTS.damPin, x: 400, y: 330 },
  { kind: 'place', label: TEXTS.hospitalPin, x: 930, y: 2020 },
  { kind: 'place', label: TEXTS.quarryPin, x: 2720, y: 520 },
  { kind: 'place', label: TEXTS.ferryPin, x: 3330, y: 1440 },
  { kind: 'character', label: 'Dale', who: DALE, x: 1900, y: 1320 },
  { kind: 'character', label: 'Wren', who: WREN, x: 2760, y: 1960 },
];

/** Three scenes into the flood: one dead, one way out, and a Blitz to undo. */
export function sampleGame(now: number): Playthrough<State, Command, Event, View> {
  const commands: Command[] = [
    ...STORY.slice(0, -2),
    ...STROKES.map(([ink, path], place): Command => ({ type: 'draw', id: `s${place}`, ink, width: 14, path })),
    ...PINS.map((pin, place): Command => ({ type: 'place-pin', pin: { id: `pin${place}`, ...pin } })),
    ...STORY.slice(-2),
  ];
  const pace = MINUTES_A_STEP * 60_000;
  const game = new Playthrough(rules, randomId(), now - commands.length * pace);
  for (const command of commands) {
    game.now += pace;
    game.play(command);
  }
  return game;
}
