import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { checkRoomForInk, MAP_LIMITS, mapOf, SHEET } from '../../../src/games/dont-die/rules/map';
import { rubbedBy, simplify, touches } from '../../../src/games/dont-die/rules/strokes';
import { dragged, toSheet, viewportOf, WHOLE_SHEET } from '../../../src/games/dont-die/ui/map/camera';
import { GestureReader } from '../../../src/games/dont-die/ui/map/gestures';
import { gameOf, meters } from '../../support/dont-die';
import { scribble } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { scenario } from '../../support/scenario';

const sheetOf = (game) => mapOf(game.timeline.standing('map').flatMap(({ entry }) => entry.events));
const draw = (id, path) => ({ type: 'draw', id, ink: 'red', width: 10, path });
const pin = (x) => ({ type: 'place-pin', pin: { id: 'pin', kind: 'place', label: 'Pier', x, y: 5 } });

test('a stroke is simplified, rounded and kept on the sheet before it is stored', () => {
  const path = Array.from({ length: 100 }, (_, step) => [step * 50.2, 20.4]);
  scenario(gameOf())
    .when(draw('a', path))
    .thenEvents({ type: 'stroke-drawn', id: 'a', ink: 'red', width: 10, points: [0, 20, SHEET.width, 20] });
});

test('simplifying drops most points and strays no further than its tolerance', () => {
  const circle = Array.from({ length: 400 }, (_, step) => [300 * Math.cos(step / 63), 300 * Math.sin(step / 63)]);
  const kept = simplify(circle, 1);
  expect(kept.length).toBeLessThan(80);
  expect(circle.filter((point) => !touches(kept, point, 1))).toEqual([]);
});

test('a stroke too long to store is simplified further, not refused', () => {
  const zigzag = Array.from({ length: 1500 }, (_, step) => [step * 2, (step % 2) * 6]);
  expect(sheetOf(gameOf([draw('a', zigzag)])).used.points).toBeLessThanOrEqual(MAP_LIMITS.pointsInStroke);
});

test('a quick rub takes the strokes that it crosses between its samples, and no others', () => {
  const rubbed = rubbedBy(
    [
      [500, 0],
      [500, 900],
    ],
    10,
  );
  expect([
    rubbed([
      [0, 400],
      [999, 450],
    ]),
    rubbed([
      [0, 400],
      [480, 450],
    ]),
  ]).toEqual([true, false]);
});

test('the map has an undo of its own, and never touches the game', () => {
  const game = gameOf([draw('a', [[1, 1]]), pin(10), meters({ clock: 4 })]);
  const { state } = game;
  game.play(pin(99), { type: 'erase', ids: ['a'] });
  expect(sheetOf(game)).toMatchObject({ strokes: [], pins: [{ x: 99 }] });
  expect(sheetOf(game.undo('map').undo('map'))).toMatchObject({ strokes: [{ id: 'a' }], pins: [{ x: 10 }] });
  expect(game.state).toBe(state);
  expect(sheetOf(game.undo()).strokes).toHaveLength(1);
});

test('a full map says so, far beyond 2,000 strokes', () => {
  const game = gameOf();
  const random = chanceFrom('ink')();
  for (let count = 0; count < 2000; count++) scribble(game, random);
  const sheet = sheetOf(game);
  expect(checkRoomForInk(sheet)).toBeUndefined();
  expect(english(checkRoomForInk({ ...sheet, used: { ...sheet.used, strokes: MAP_LIMITS.strokes } }).reason)).toContain(
    '5,000 strokes',
  );
});

test('a pinch keeps the same place of the sheet under the fingers', () => {
  const viewport = viewportOf(WHOLE_SHEET, 900, 600);
  const camera = dragged(WHOLE_SHEET, viewport, [300, 200], [320, 260], 2);
  expect(camera.zoom).toBe(2);
  expect(toSheet(viewportOf(camera, 900, 600), [320, 260])).toEqual(toSheet(viewport, [300, 200]));
});

describe('hands on the glass', () => {
  /** Each move is a pointer's id and kind, what it does, its x and the time. */
  function outcomeOf(...moves) {
    const seen = [];
    const hands = new GestureReader({
      trace() {},
      finish: (path) => hands.marks && seen.push(`line ${path.map(([x]) => x)}`),
      abandon() {},
      pinch: (_from, _to, factor) => seen.push(`pinch ${factor}`),
    });
    for (const move of moves) {
      const [id, kind, does, x, time] = move.split(' ');
      hands[does]({ id: Number(id), kind, at: [Number(x), 0], time: Number(time) });
    }
    return seen;
  }

  test('one finger draws, and a second turns it into a pinch', () => {
    expect(outcomeOf('1 touch down 0 0', '1 touch move 5 1', '1 touch up 5 2')).toEqual(['line 0,5']);
    expect(
      outcomeOf('1 touch down 0 0', '2 touch down 10 1', '2 touch move 20 2', '2 touch up 20 3', '1 touch up 0 4'),
    ).toEqual(['pinch 2']);
  });

  test('a palm draws nothing before, during or after a stylus stroke', () => {
    const during = [
      '1 touch down 90 0',
      '2 pen down 0 1',
      '3 touch down 80 2',
      '1 touch move 95 3',
      '2 pen move 5 4',
      '2 pen up 5 5',
      '1 touch up 95 6',
    ];
    expect(outcomeOf(...during, '4 touch down 70 9000', '4 touch up 70 9001')).toEqual(['line 0,5']);
  });
});
