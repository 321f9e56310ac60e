import { clamp } from '../../../engine';

export type Point = [x: number, y: number];

export function pointsOf(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length >> 1 }, (_, at) => [flat[2 * at] ?? 0, flat[2 * at + 1] ?? 0]);
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
}

/** Drops the points that lie within `tolerance` of the line without them (Ramer, Douglas and Peucker). */
export function simplify(path: readonly Point[], tolerance: number): Point[] {
  const at = (place: number): Point => path[place] ?? [0, 0];
  const kept = new Set([0, path.length - 1]);
  const spans: [number, number][] = [[0, path.length - 1]];
  for (const [first, last] of spans) {
    let farthest = { place: 0, distance: tolerance };
    for (let place = first + 1; place < last; place++) {
      const distance = distanceToSegment(at(place), at(first), at(last));
      if (distance > farthest.distance) farthest = { place, distance };
    }
    if (!farthest.place) continue;
    kept.add(farthest.place);
    spans.push([first, farthest.place], [farthest.place, last]);
  }
  return path.filter((_, place) => kept.has(place));
}

/** Whether a line passes within `reach` of a point. */
export function touches(line: readonly Point[], point: Point, reach: number): boolean {
  return line.some((from, place) => distanceToSegment(point, from, line[place + 1] ?? from) <= reach);
}

/** A test of whether a rubber on this path meets a line. A quick rub has gaps between its samples, so they are filled. */
export function rubbedBy(path: readonly Point[], reach: number): (line: readonly Point[]) => boolean {
  const spots = simplify(path, reach / 4).flatMap(([x, y], place, corners) => {
    const [toX, toY] = corners[place + 1] ?? [x, y];
    const count = Math.ceil(Math.hypot(toX - x, toY - y) / reach) || 1;
    return Array.from(
      { length: count },
      (_, step): Point => [x + ((toX - x) * step) / count, y + ((toY - y) * step) / count],
    );
  });
  return (line) => {
    const [xs, ys] = [line.map(([x]) => x), line.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const near = ([x, y]: Point): boolean => Math.max(left - x, x - right, top - y, y - bottom) <= reach;
    return spots.some((spot) => near(spot) && touches(line, spot, reach));
  };
}
