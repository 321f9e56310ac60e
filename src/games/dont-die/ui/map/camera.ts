import { clamp } from '../../../../engine';
import { type MapSheet, SHEET } from '../../rules/map';
import { type Point, pointsOf } from '../../rules/strokes';

/** The point of the sheet in the middle of the window, and how far in it is: 1 shows the whole sheet. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** A camera on a window of some size: a point of the sheet is drawn at `point * scale + offset`. */
export interface Viewport {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export const WHOLE_SHEET: Camera = { x: SHEET.width / 2, y: SHEET.height / 2, zoom: 1 };
const CLOSEST = 8;

export function clampCamera({ x, y, zoom }: Camera): Camera {
  return { x: clamp(x, 0, SHEET.width), y: clamp(y, 0, SHEET.height), zoom: clamp(zoom, 1, CLOSEST) };
}

export function viewportOf({ x, y, zoom }: Camera, width: number, height: number): Viewport {
  const scale = zoom * Math.min(width / SHEET.width, height / SHEET.height) || 1;
  return { scale, left: width / 2 - x * scale, top: height / 2 - y * scale, width, height };
}

/** The room left around a drawing, in the sheet's units. */
const MARGIN = 60;

/** In an upright window the paper fills the height, as far as all that is on it stays in sight. */
export function openingCamera({ strokes, pins }: MapSheet, width: number, height: number): Camera {
  const filling = height / SHEET.height / (width / SHEET.width);
  if (filling <= 1) return WHOLE_SHEET;
  const xs = [...strokes.flatMap(({ points }) => pointsOf(points).map(([x]) => x)), ...pins.map(({ x }) => x)];
  const [first = WHOLE_SHEET.x] = xs;
  const left = xs.reduce((least, x) => Math.min(least, x), first) - MARGIN;
  const right = xs.reduce((most, x) => Math.max(most, x), first) + MARGIN;
  const zoom = clamp(Math.min(filling, SHEET.width / (right - left)), 1, CLOSEST);
  const half = SHEET.width / zoom / 2;
  const x = clamp(clamp(WHOLE_SHEET.x, right - half, left + half), half, SHEET.width - half);
  return { x, y: WHOLE_SHEET.y, zoom };
}

export const toSheet = ({ scale, left, top }: Viewport, [x, y]: Point): Point => [
  (x - left) / scale,
  (y - top) / scale,
];

/** Zooms by `factor`, and moves so that what was under `from` comes under `to`. */
export function dragged(camera: Camera, viewport: Viewport, from: Point, to: Point, factor: number): Camera {
  const [x, y] = toSheet(viewport, from);
  const { zoom } = clampCamera({ ...camera, zoom: camera.zoom * factor });
  const scale = (viewport.scale * zoom) / camera.zoom;
  return clampCamera({
    x: x - (to[0] - viewport.width / 2) / scale,
    y: y - (to[1] - viewport.height / 2) / scale,
    zoom,
  });
}
