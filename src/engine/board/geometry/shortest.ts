import type { Point } from '../types.ts';
import type { Floor } from './floor.ts';
import { norm } from './plane.ts';
import { cross, type Source, type Vector, Wave } from './wave.ts';

class WaveToGoal extends Wave {
  readonly #goal: Vector;
  readonly #triangle: number;
  #last: Source | undefined;

  constructor(floor: Floor, [x, y]: Point, triangle: number) {
    super(floor);
    this.#goal = { x, y };
    this.#triangle = triangle;
  }

  bendsFrom(start: Point, triangle: number): Source[] {
    this.spread(start, triangle);
    const bends: Source[] = [];
    for (let source = this.#last; source?.before; source = source.before) bends.push(source);
    return bends.reverse();
  }

  protected leastFrom({ x, y }: Source): number {
    return norm(this.#goal.x - x, this.#goal.y - y);
  }

  protected leastVia(source: Source, left: Vector, right: Vector): number {
    let x = this.#goal.x - source.x;
    let y = this.#goal.y - source.y;
    const dx = right.x - left.x;
    const dy = right.y - left.y;
    // A goal on this side of the edge is as far, by way of the edge, as its mirror image is.
    const short = dx * (y - left.y) - dy * (x - left.x);
    if (short > 0) {
      const share = (2 * short) / (dx * dx + dy * dy);
      x += dy * share;
      y -= dx * share;
    }
    const via = left.x * y < left.y * x ? left : right.x * y > right.y * x ? right : undefined;
    return via ? norm(via.x, via.y) + norm(x - via.x, y - via.y) : norm(x, y);
  }

  protected override crossed(triangle: number, source: Source, left: Vector, right: Vector): void {
    if (triangle !== this.#triangle) return;
    const goal = { x: this.#goal.x - source.x, y: this.#goal.y - source.y };
    const length = source.gone + this.leastFrom(source);
    if (length >= this.limit || cross(left, goal) < 0 || cross(goal, right) < 0) return;
    this.limit = length;
    this.#last = source;
  }
}

/** The corners at which the shortest way between two places bends, if there is a way. All is in dots. */
export function bendsBetween(floor: Floor, from: Point, to: Point): Source[] | undefined {
  const [first, last] = [floor.mesh.triangleAt(from), floor.mesh.triangleAt(to)];
  if (floor.regionOf(first) !== floor.regionOf(last)) return undefined;
  return first === last ? [] : new WaveToGoal(floor, to, last).bendsFrom(from, first);
}
