import type { Board, Line, Point } from '../types.ts';
import { footingAt, onMesh } from './clearance.ts';
import type { Floor } from './floor.ts';
import { isOnBoard, layoutOf, type Passage } from './layout.ts';
import { between, distance, distanceToPiece, norm } from './plane.ts';
import { DOTS_A_UNIT } from './snap.ts';
import { type Beam, cross, landing, type Source, type Vector, Wave } from './wave.ts';

/** In radians. The rim is then within 0.05% of its radius from the true circle. */
const ARC_STEP = Math.PI / 50;

const ORIGIN: Point = [0, 0];

/** Round the origin, from the direction of one point to that of another. */
function arc(from: Point, to: Point, radius: number): Point[] {
  const first = Math.atan2(from[1], from[0]);
  const sweep = Math.atan2(from[0] * to[1] - from[1] * to[0], from[0] * to[0] + from[1] * to[1]);
  const steps = Math.ceil(Math.abs(sweep) / ARC_STEP) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = first + (sweep * step) / steps;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** A piece as seen from the origin, with whatever is beyond the radius drawn in to it. */
function rimAlong(from: Point, to: Point, radius: number): Point[] {
  const [startsIn, endsIn] = [from, to].map((end) => distance(end, ORIGIN) <= radius);
  if (startsIn && endsIn) return [from, to];
  if (distanceToPiece(from, to, ORIGIN) >= radius) return arc(from, to, radius);
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const squared = dx * dx + dy * dy;
  const middle = -(from[0] * dx + from[1] * dy) / squared;
  const half = Math.sqrt(Math.max(0, middle ** 2 + (radius ** 2 - norm(from[0], from[1]) ** 2) / squared));
  return [
    ...(startsIn ? [from] : arc(from, between(from, to, middle - half), radius)),
    ...(endsIn ? [to] : arc(between(from, to, middle + half), to, radius)),
  ];
}

class WaveWithin extends Wave {
  readonly #ends = new Map<Source, Beam[]>();

  constructor(floor: Floor, length: number) {
    super(floor);
    this.limit = length;
  }

  /** For the start and for each corner, all that its beams lit. */
  fansFrom(start: Point): Line[] {
    this.spread(start, this.mesh.triangleAt(start));
    return [...this.#ends].map(([source, beams]) => this.#fanOf(source, beams));
  }

  protected leastFrom(): number {
    return 0;
  }

  protected leastVia(_: Source, left: Vector, right: Vector): number {
    return distanceToPiece([left.x, left.y], [right.x, right.y], ORIGIN);
  }

  protected override ended(beam: Beam): void {
    const beams = this.#ends.get(beam.source);
    if (beams) beams.push(beam);
    else this.#ends.set(beam.source, [beam]);
  }

  #fanOf(source: Source, beams: Beam[]): Line {
    // A corner's beams span less than half a turn, and the start's go all round.
    const angleOf = ({ left }: Beam): number => Math.atan2(left.y, left.x);
    beams.sort((one, other) => (source.before ? cross(other.left, one.left) : angleOf(one) - angleOf(other)));
    const rim = source.before ? [ORIGIN] : [];
    for (const { edge, left, right } of beams) {
      const [from, to] = [landing(this.mesh, source, edge, left), landing(this.mesh, source, edge, right)];
      for (const point of rimAlong([from.x, from.y], [to.x, to.y], this.limit - source.gone)) {
        const last = rim.at(-1);
        if (!last || distance(last, point) > 1) rim.push(point);
      }
    }
    return rim.map(([x, y]) => [(source.x + x) / DOTS_A_UNIT, (source.y + y) / DOTS_A_UNIT]);
  }
}

/** Where a move of this length can end, as areas that may overlap. All wind the same way, so one fill joins them. */
export function areaWithin(board: Board, from: Point, length: number, passage?: Passage): Line[] {
  const layout = layoutOf(board, passage);
  const footing = length > 0 && isOnBoard(board, from) && footingAt(layout, from, from);
  if (!footing) return [];
  return new WaveWithin(layout.floor, length * DOTS_A_UNIT)
    .fansFrom(onMesh(footing))
    .filter((fan) => fan.length > 2);
}
