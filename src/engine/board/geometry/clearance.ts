// The mesh is a snapped copy of the board, and its shortest ways brush the walls. This takes one back to the real
// board, a hair clear of everything, and checks each leg there.
import type { Line, Point } from '../types.ts';
import { isOnBoard, type Layout } from './layout.ts';
import { distance, distanceToPiece, norm, shareAlong } from './plane.ts';
import { BLUR, DOTS_A_UNIT } from './snap.ts';
import type { Source, Vector } from './wave.ts';

const HAIR = 0.001;

const DIRECTIONS = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y): Point => [x / 2, y / 2]));

/** A spot at or beside a point that is on the same side of every barrier in the mesh as on the board. */
export function footingAt(layout: Layout, point: Point, start?: Point): Point | undefined {
  const { width, height } = layout.terrain.board;
  const isRoomy = (spot: Point): boolean =>
    Math.min(spot[0], spot[1], width - spot[0], height - spot[1]) > BLUR / 2 &&
    layout.hasRoom(spot, BLUR / 2);
  if (isRoomy(point)) return point;
  const [x, y] = point;
  return DIRECTIONS.map(([dx, dy]): Point => [x + dx * HAIR, y + dy * HAIR]).find(
    (spot) => isRoomy(spot) && layout.isWalkable(point, spot, start),
  );
}

/** In dots, and off by odd fractions of one, so that it is in line with no two corners. */
export const onMesh = ([x, y]: Point): Point => [
  x * DOTS_A_UNIT + Math.SQRT2 / 16,
  y * DOTS_A_UNIT + Math.PI / 64,
];

function heading(from: Vector, to: Vector): Point {
  const length = norm(to.x - from.x, to.y - from.y);
  return [(to.x - from.x) / length, (to.y - from.y) / length];
}

/** The point just outside a bend, or two for a sharp one. */
function outside(bend: Source, next: Vector): Point[] {
  const [inX, inY] = heading(bend.before as Source, bend);
  const [outX, outY] = heading(bend, next);
  const { side } = bend;
  const off = (x: number, y: number): Point => [
    bend.x / DOTS_A_UNIT + x * HAIR,
    bend.y / DOTS_A_UNIT + y * HAIR,
  ];
  const straightness = 1 + inX * outX + inY * outY;
  if (straightness > 0.5)
    return [off((side * (inY + outY)) / straightness, (-side * (inX + outX)) / straightness)];
  return [off(side * inY + inX, inY - side * inX), off(side * outY - outX, -outY - side * outX)];
}

/** The points after `from` of a leg that swerves round the ends that it grazes, on whichever side is open. */
function swerving(layout: Layout, from: Point, to: Point, start: Point): Point[] | undefined {
  if (layout.isWalkable(from, to, start)) return [to];
  const scale = HAIR / (distance(from, to) || 1);
  const [dx, dy] = [(to[1] - from[1]) * scale, (from[0] - to[0]) * scale];
  const ends = new Set(layout.barriersNear(from, to, 3 * HAIR).flatMap((each) => [each.from, each.to]));
  const spots = [...ends]
    .filter((end) => distanceToPiece(from, to, end) < 3 * HAIR)
    .sort((one, other) => shareAlong(from, to, other) - shareAlong(from, to, one))
    .flatMap(([x, y]): Point[] => [
      [x + dx, y + dy],
      [x - dx, y - dy],
    ]);
  const untried = new Set([to, ...spots.filter((spot) => isOnBoard(layout.terrain.board, spot))]);
  const trail = [from];
  for (let here = trail.at(-1); here && here !== to; here = trail.at(-1)) {
    const at = here;
    const next = [...untried].find((spot) => layout.isWalkable(at, spot, start));
    if (next && untried.delete(next)) trail.push(next);
    else trail.pop();
  }
  return trail.length > 0 ? trail.slice(1) : undefined;
}

export type End = { readonly point: Point; readonly footing: Point };

/** The line to walk by these bends. None of its legs touches anything. */
export function lineBy(layout: Layout, from: End, bends: readonly Source[], to: End): Line | undefined {
  const start = from.point;
  const [x, y] = onMesh(to.footing);
  const round = bends.flatMap((bend, at) => outside(bend, bends[at + 1] ?? { x, y }));
  const line = [start];
  for (const aim of new Set([from.footing, ...round, to.footing, to.point])) {
    if (aim === start || !isOnBoard(layout.terrain.board, aim)) continue;
    for (const point of swerving(layout, line.at(-1) as Point, aim, start) ?? []) {
      while (line.length > 1 && layout.isWalkable(line.at(-2) as Point, point, start)) line.pop();
      line.push(point);
    }
  }
  return line.at(-1) === to.point ? line : undefined;
}
