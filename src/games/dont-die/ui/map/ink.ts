import { getStroke } from 'perfect-freehand';
import { byId, type Message, msg } from '../../../../engine';
import { t, translate } from '../../../../ui';
import { type Ink, type Pin, SHEET, type Stroke } from '../../rules/map';
import type { State } from '../../rules/state';
import { type Point, pointsOf } from '../../rules/strokes';
import type { Viewport } from './camera';

// These are fixed: the map looks the same in both themes, and exported files have no CSS variables.
export const INK_COLOURS: Record<Ink, string> = { black: '#1b1912', red: '#b3200c', blue: '#14569c', green: '#1d6b28' };
export const PAPER = '#efe6cf';
const GRID = { colour: '#d9ceb0', step: 150 };

const PIN_INKS: Record<Pin['kind'], Ink> = { place: 'blue', danger: 'red', challenge: 'black', character: 'green' };

const UNLABELLED: Record<Pin['kind'], Message> = {
  place: msg(/* A pin without a label. */ 'pin::place'),
  danger: msg(/* A pin without a label. */ 'pin::danger'),
  challenge: msg(/* A pin without a label. */ 'pin::challenge'),
  character: msg(/* A pin without a label. */ 'pin::character'),
};

/** A character's pin follows their name, and marks where they fell. */
export function pinLook(state: State, { kind, label, who }: Pin): { words: string; colour: string; fallen: boolean } {
  const character = byId(state.characters, who);
  const fallen = character?.fate !== undefined && character.fate.cause !== 'left';
  const name = character?.name ?? (label || UNLABELLED[kind]);
  return {
    words: fallen ? t('{name} fell here', { name }) : translate(name),
    colour: INK_COLOURS[fallen ? 'black' : PIN_INKS[kind]],
    fallen,
  };
}

/** Puts points back along the straight runs of a simplified line, or its outline would thin at the corners. */
function evenly(path: Point[], spacing: number): Point[] {
  return path.flatMap(([x, y], place): Point[] => {
    const [toX, toY] = path[place + 1] ?? [x, y];
    const margin = Math.min(0.5, spacing / (Math.hypot(toX - x, toY - y) || 1));
    const shares = margin < 0.3 ? [0, margin, 1 - margin] : [0];
    return shares.map((share) => [x + (toX - x) * share, y + (toY - y) * share]);
  });
}

export function outlineOf(path: Point[], width: number): Path2D {
  // The points are simplified already, so streamlining would only cut their corners.
  const edge = getStroke(evenly(path, width), { size: width, thinning: 0, streamline: 0, smoothing: 0.5, last: true });
  const outline = new Path2D();
  for (const [x, y] of edge) outline.lineTo(x, y);
  return outline;
}

const outlines = new WeakMap<Stroke, Path2D>();

export function paintStroke(context: CanvasRenderingContext2D, stroke: Stroke): void {
  const outline = outlines.get(stroke) ?? outlineOf(pointsOf(stroke.points), stroke.width);
  outlines.set(stroke, outline);
  context.fillStyle = INK_COLOURS[stroke.ink];
  context.fill(outline);
}

/** Wipes a canvas, and sets it to draw in the sheet's units. */
export function clearCanvas(
  canvas: HTMLCanvasElement,
  { scale, left, top, width, height }: Viewport,
): CanvasRenderingContext2D | null {
  const density = Math.min(2, devicePixelRatio);
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d');
  context?.resetTransform();
  context?.clearRect(0, 0, size.width, size.height);
  context?.setTransform(scale * density, 0, 0, scale * density, left * density, top * density);
  return context;
}

export function paintPaper(context: CanvasRenderingContext2D, { scale }: Viewport): void {
  context.fillStyle = PAPER;
  context.fillRect(0, 0, SHEET.width, SHEET.height);
  context.fillStyle = GRID.colour;
  for (let x = GRID.step; x < SHEET.width; x += GRID.step) context.fillRect(x, 0, 1 / scale, SHEET.height);
  for (let y = GRID.step; y < SHEET.height; y += GRID.step) context.fillRect(0, y, SHEET.width, 1 / scale);
}
