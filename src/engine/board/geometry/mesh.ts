// The board cut into triangles, with every barrier along their sides. A triangle has three edges in a row, which run
// anticlockwise on the screen, and an edge also stands for the triangle's corner where it starts.
import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import type { Point } from '../types.ts';
import type { Barrier } from './barriers.ts';
import type { Size } from './piece-grid.ts';
import { dotAt, DOTS_A_UNIT, snapped } from './snap.ts';

export type Edge = number;

export const nextEdge = (edge: Edge): Edge => (edge % 3 === 2 ? edge - 2 : edge + 1);
export const previousEdge = (edge: Edge): Edge => (edge % 3 === 0 ? edge + 2 : edge - 1);
export const triangleOf = (edge: Edge): number => Math.floor(edge / 3);

/** Its coordinates are in dots. */
export class Mesh {
  readonly edgeCount: number;
  /** The edges that lie along a barrier, whether or not it is in the way just now. */
  readonly barred: { readonly edge: Edge; readonly barrier: Barrier }[] = [];
  readonly #starts: Int32Array;
  readonly #twins: Int32Array;
  #lastFound = 0;

  constructor(barriers: readonly Barrier[], size: Size) {
    const { dots, links } = snapped(barriers, size);
    const [right, bottom] = dotAt([size.width + 1, size.height + 1]);
    // A frame round it all gives each edge on the board a twin.
    const frame = [-DOTS_A_UNIT, right].flatMap((x) => [x, -DOTS_A_UNIT, x, bottom]);
    const coords = Float64Array.from([...dots.flat(), ...frame]);
    const triangulation = new Delaunator(coords);
    const { triangles, halfedges } = triangulation;
    const constrainer = new Constrainautor(triangulation);
    for (const { from, to } of links) constrainer.constrainOne(from, to);

    this.edgeCount = triangles.length;
    this.#twins = halfedges;
    this.#starts = new Int32Array(2 * this.edgeCount);
    const leaving = Array.from({ length: coords.length / 2 }, (): Edge[] => []);
    triangles.forEach((dot, edge) => {
      this.#starts[2 * edge] = coords[2 * dot] as number;
      this.#starts[2 * edge + 1] = coords[2 * dot + 1] as number;
      leaving[dot]?.push(edge);
    });
    for (const { from, to, barrier } of links) {
      const edge = leaving[from]?.find((each) => triangles[nextEdge(each)] === to) as Edge;
      this.barred.push({ edge, barrier });
    }
  }

  x(edge: Edge): number {
    return this.#starts[2 * edge] as number;
  }

  y(edge: Edge): number {
    return this.#starts[2 * edge + 1] as number;
  }

  /** The same side, as the triangle beyond it has it. It is -1 on the frame. */
  twin(edge: Edge): Edge {
    return this.#twins[edge] as Edge;
  }

  /** It walks there, and tries the sides in an ever-changing order, since a fixed one can go in circles. */
  triangleAt([x, y]: Point): number {
    for (let triangle = this.#lastFound, shuffle = 1; ; shuffle = (shuffle * 75) % 65_537) {
      let exit = -1;
      for (let side = 0; side < 3 && exit < 0; side++) {
        const edge = 3 * triangle + ((shuffle + side) % 3);
        const next = nextEdge(edge);
        const [dx, dy] = [this.x(next) - this.x(edge), this.y(next) - this.y(edge)];
        // From the same end for an edge and its twin, so that they can't both send it across.
        const end = edge < this.twin(edge) ? edge : next;
        if (dx * (y - this.y(end)) > dy * (x - this.x(end))) exit = edge;
      }
      if (exit < 0) return (this.#lastFound = triangle);
      triangle = triangleOf(this.twin(exit));
    }
  }
}
