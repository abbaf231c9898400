// Shortest ways over a floor, after Polyanya (Cui, Harabor and Grastien, 2017). Beams spread from the start through the
// triangles, most promising first, and each corner that one passes sends new beams into the shadow behind it.
import FlatQueue from 'flatqueue';
import type { Point } from '../types.ts';
import type { Floor } from './floor.ts';
import { type Edge, type Mesh, nextEdge, previousEdge, triangleOf } from './mesh.ts';
import { norm } from './plane.ts';

/** A place or a direction on the mesh, in dots. */
export type Vector = { readonly x: number; readonly y: number };

/** The start of a way, or a corner where it bends. */
export type Source = Vector & {
  readonly gone: number;
  readonly before: Source | undefined;
  /** The corner of the triangle that the way came through. */
  readonly corner: Edge;
  /** Where the barrier is as the way passes: -1 for left, and 1 for right. */
  side: number;
};

/** The straight lines from a source between two directions, as they leave a triangle by an edge. */
export type Beam = {
  readonly source: Source;
  readonly edge: Edge;
  readonly left: Vector;
  readonly right: Vector;
};

/** Above 0 if the second points to the right of the first. */
export const cross = (one: Vector, other: Vector): number => one.x * other.y - one.y * other.x;

/** In dots. Two ways that differ by less are equally long. */
const TIE = 1e-3;

/** Where a direction from a beam's source meets its edge, as seen from the source. */
export function landing(mesh: Mesh, source: Source, edge: Edge, { x, y }: Vector): Vector {
  const end = nextEdge(edge);
  const dx = mesh.x(end) - mesh.x(edge);
  const dy = mesh.y(end) - mesh.y(edge);
  const share = ((mesh.x(edge) - source.x) * dy - (mesh.y(edge) - source.y) * dx) / (x * dy - y * dx);
  return { x: x * share, y: y * share };
}

export abstract class Wave {
  protected readonly mesh: Mesh;
  /** Nothing is followed that can't come in under this. */
  protected limit = Infinity;
  readonly #floor: Floor;
  readonly #shortest: Float64Array;
  readonly #queue = new FlatQueue<Beam | Source>();

  constructor(floor: Floor) {
    this.mesh = floor.mesh;
    this.#floor = floor;
    this.#shortest = new Float64Array(floor.nookCount).fill(Infinity);
  }

  /** The least that is left to go from a source, by way of the stretch between two places as seen from it. */
  protected abstract leastVia(source: Source, left: Vector, right: Vector): number;
  protected abstract leastFrom(source: Source): number;
  protected crossed?(triangle: number, source: Source, left: Vector, right: Vector): void;
  protected ended?(beam: Beam): void;

  protected spread([x, y]: Point, triangle: number): void {
    const start: Source = { x, y, gone: 0, before: undefined, corner: -1, side: 0 };
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) this.#reach(start, edge);
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
      this.#send(start, edge, this.#towards(start, nextEdge(edge)), this.#towards(start, edge));
    while ((this.#queue.peekValue() ?? Infinity) < this.limit) {
      const next = this.#queue.pop() as Beam | Source;
      if ('edge' in next) this.#advance(next);
      else if (next.gone === this.#shortestTo(next.corner) && !this.#bend(next, -1)) this.#bend(next, 1);
    }
    if (this.ended) for (let next; (next = this.#queue.pop());) if ('edge' in next) this.ended(next);
  }

  #towards({ x, y }: Vector, corner: Edge): Vector {
    return { x: this.mesh.x(corner) - x, y: this.mesh.y(corner) - y };
  }

  #shortestTo(corner: Edge): number {
    return this.#shortest[this.#floor.nookAt(corner)] as number;
  }

  #reach(before: Source, corner: Edge): void {
    const x = this.mesh.x(corner);
    const y = this.mesh.y(corner);
    const gone = before.gone + norm(x - before.x, y - before.y);
    const nook = this.#floor.nookAt(corner);
    if (gone > this.#shortestTo(corner) - TIE) return;
    this.#shortest[nook] = gone;
    if (!this.#floor.juts(nook)) return;
    const source: Source = { x, y, gone, before, corner, side: 0 };
    this.#queue.push(source, gone + this.leastFrom(source));
  }

  /** Whether a known way to one end of an edge beats a beam even at the beam's far side, and so everywhere. */
  #isBeaten(source: Source, corner: Edge, far: Vector): boolean {
    const along = norm(source.x + far.x - this.mesh.x(corner), source.y + far.y - this.mesh.y(corner));
    return this.#shortestTo(corner) + along + TIE < source.gone + norm(far.x, far.y);
  }

  #send(source: Source, edge: Edge, left: Vector, right: Vector): void {
    if (!this.#floor.isBlocked(edge)) {
      const leftEnd = landing(this.mesh, source, edge, left);
      const rightEnd = landing(this.mesh, source, edge, right);
      if (!this.#isBeaten(source, edge, leftEnd) && !this.#isBeaten(source, nextEdge(edge), rightEnd))
        return this.#queue.push(
          { source, edge, left, right },
          source.gone + this.leastVia(source, leftEnd, rightEnd),
        );
    }
    this.ended?.({ source, edge, left, right });
  }

  /** Takes a beam on through the triangles, until a barrier stops it or a corner splits it. */
  #advance(beam: Beam): void {
    const { source, left, right } = beam;
    for (let { edge } = beam; ;) {
      const entry = this.mesh.twin(edge);
      const corner = previousEdge(entry);
      const apex = this.#towards(source, corner);
      const pastLeft = cross(left, apex);
      const pastRight = cross(apex, right);
      this.crossed?.(triangleOf(entry), source, left, right);
      if (pastLeft >= 0 && pastRight >= 0) this.#reach(source, corner);
      if (pastLeft > 0 && pastRight > 0) {
        this.#send(source, corner, left, apex);
        return this.#send(source, nextEdge(entry), apex, right);
      }
      edge = pastLeft > 0 ? corner : nextEdge(entry);
      if (this.#floor.isBlocked(edge)) return this.ended?.({ source, edge, left, right });
    }
  }

  /** Sweeps round a corner to one side, and lights all from straight ahead to the barrier. Returns whether it got so far. */
  #bend(source: Source, side: number): boolean {
    const { x, y } = source.before as Source;
    const ahead = { x: source.x - x, y: source.y - y };
    let lit: Vector | undefined;
    for (let corner = source.corner; ;) {
      const spoke = side < 0 ? previousEdge(corner) : corner;
      const tip = side < 0 ? spoke : nextEdge(corner);
      const leading = this.#towards(source, tip);
      const turned = side * cross(lit ?? ahead, leading);
      if (turned > 0) {
        const left = side < 0 ? leading : (lit ?? ahead);
        const right = side < 0 ? (lit ?? ahead) : leading;
        this.crossed?.(triangleOf(corner), source, left, right);
        this.#send(source, nextEdge(corner), left, right);
      }
      if (turned > 0 || (turned === 0 && ahead.x * leading.x + ahead.y * leading.y > 0)) {
        source.side = side;
        lit = leading;
        this.#reach(source, tip);
      }
      if (this.#floor.isBlocked(spoke)) return lit !== undefined;
      corner = side < 0 ? this.mesh.twin(spoke) : nextEdge(this.mesh.twin(spoke));
    }
  }
}
