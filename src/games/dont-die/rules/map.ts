import * as v from 'valibot';
import { clamp, FreeText, Id, listOf, msg, type Refusal, refuse, type Typed, tidy, whole } from '../../../engine';
import { Name } from './fields';
import { assertExists, characterOf } from './lookup';
import { command, event } from './state';
import { type Point, simplify } from './strokes';

/** The sheet, in its own units. */
export const SHEET = { width: 3600, height: 2400 } as const;
/** An evening's drawing is a few hundred strokes. These keep a full map well inside what a game may hold. */
export const MAP_LIMITS = { strokes: 5000, points: 400_000, pointsInStroke: 1000, pins: 200 } as const;
export const INKS = ['black', 'red', 'blue', 'green'] as const;
export const PIN_KINDS = ['place', 'danger', 'challenge', 'character'] as const;

export type Ink = (typeof INKS)[number];

/** A finger may stray off the sheet. */
const Coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const Along = whole(0, SHEET.width);
const Pin = v.object({ id: Id, kind: v.picklist(PIN_KINDS), label: Name, who: v.optional(Id), x: Along, y: Along });
export type Pin = v.InferOutput<typeof Pin>;

// The map is folded by `MapSheet`, apart from the state.
const apply = (): void => undefined;

export const strokeDrawn = event('stroke-drawn', {
  fields: {
    id: Id,
    ink: v.picklist(INKS),
    width: whole(1, 60),
    /** x, y, x, y and so on. */
    points: v.pipe(listOf(Along, 2 * MAP_LIMITS.pointsInStroke), v.minLength(2)),
  },
  apply,
  label: () => msg(/* Follows “Undo”. */ 'the stroke'),
});
export type Stroke = ReturnType<typeof strokeDrawn>;

export const strokesErased = event('strokes-erased', {
  fields: { ids: listOf(Id, MAP_LIMITS.strokes) },
  apply,
  label: () => msg(/* Follows “Undo”. */ 'the erasing'),
});
export const pinPlaced = event('pin-placed', {
  fields: { pin: Pin },
  apply,
  label: () => msg(/* Follows “Undo”. */ 'the pin'),
});
export const pinRemoved = event('pin-removed', {
  fields: { id: Id },
  apply,
  label: () => msg(/* Follows “Undo”. */ 'removing the pin'),
});

function onSheet([x, y]: Point): Point {
  return [Math.round(clamp(x, 0, SHEET.width)), Math.round(clamp(y, 0, SHEET.height))];
}

export const draw = command({
  fields: {
    id: Id,
    ink: v.picklist(INKS),
    width: whole(1, 60),
    path: listOf(v.tuple([Coordinate, Coordinate]), MAP_LIMITS.points),
  },
  from: 'anyone',
  track: 'map',
  decide({ add }, { id, ink, width, path }) {
    if (path.length === 0) return undefined;
    let tolerance = width / 10;
    let points = simplify(path, tolerance);
    while (points.length > MAP_LIMITS.pointsInStroke) {
      tolerance = tolerance * 2 + 1;
      points = simplify(points, tolerance);
    }
    return add(strokeDrawn({ id, ink, width, points: points.flatMap(onSheet) }));
  },
});

export const erase = command({
  fields: { ids: listOf(Id, MAP_LIMITS.strokes) },
  from: 'anyone',
  track: 'map',
  decide: ({ add }, { ids }) => (ids.length ? add(strokesErased({ ids })) : undefined),
});

/** Places a pin, or moves or relabels the one with its id. */
export const placePin = command({
  fields: { pin: v.object({ ...Pin.entries, label: FreeText, x: Coordinate, y: Coordinate }) },
  from: 'anyone',
  track: 'map',
  decide({ state, add }, { pin }) {
    const [x, y] = onSheet([pin.x, pin.y]);
    assertExists(state, characterOf, pin.who);
    return add(pinPlaced({ pin: { ...pin, label: tidy(pin.label), x, y } }));
  },
});

export const removePin = command({
  fields: { id: Id },
  from: 'anyone',
  track: 'map',
  decide: ({ add }, { id }) => add(pinRemoved({ id })),
});

export interface MapSheet {
  strokes: Stroke[];
  pins: Pin[];
  /** Erased strokes count too, since the log keeps them. */
  used: { strokes: number; points: number };
}

export function mapOf(events: readonly Typed[]): MapSheet {
  const strokes = new Map<string, Stroke>();
  const pins = new Map<string, Pin>();
  const used = { strokes: 0, points: 0 };
  for (const made of events) {
    if (strokeDrawn.is(made)) {
      strokes.set(made.id, made);
      used.strokes++;
      used.points += made.points.length / 2;
    } else if (strokesErased.is(made)) for (const id of made.ids) strokes.delete(id);
    else if (pinPlaced.is(made)) pins.set(made.pin.id, made.pin);
    else if (pinRemoved.is(made)) pins.delete(made.id);
  }
  return { strokes: [...strokes.values()], pins: [...pins.values()].slice(0, MAP_LIMITS.pins), used };
}

export function checkRoomForInk({ used }: MapSheet): Refusal | undefined {
  if (used.strokes < MAP_LIMITS.strokes && used.points < MAP_LIMITS.points) return undefined;
  return refuse(
    'map-full',
    msg(
      'The map is full: it takes {strokes, plural, other {# strokes}} or {points, plural, other {# points}}. All that is on it is kept.',
      { strokes: MAP_LIMITS.strokes, points: MAP_LIMITS.points },
    ),
  );
}

export function checkRoomForPin({ pins }: MapSheet): Refusal | undefined {
  return pins.length < MAP_LIMITS.pins
    ? undefined
    : refuse(
        'map-full',
        msg('The map takes {count, plural, other {# pins}}. Remove one first.', { count: MAP_LIMITS.pins }),
      );
}
