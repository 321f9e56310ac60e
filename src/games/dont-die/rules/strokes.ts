export type Point = [x: number, y: number];

export function pointsOf(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length >> 1 }, (_, at) => [flat[2 * at] ?? 0, flat[2 * at + 1] ?? 0]);
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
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
