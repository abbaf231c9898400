import type { Barrier } from './barriers.ts';
import { type Edge, type Mesh, nextEdge, previousEdge, triangleOf } from './mesh.ts';

/** A mesh with some of its barriers in the way. */
export class Floor {
  readonly mesh: Mesh;
  /** A nook is a point as it is reached from one side: the corners round it that no barrier parts. */
  readonly nookCount: number;
  readonly #blocked: Uint8Array;
  readonly #nooks: Int32Array;
  readonly #regions: Int32Array;
  readonly #juts: boolean[] = [];

  constructor(mesh: Mesh, isInTheWay: (barrier: Barrier) => boolean) {
    this.mesh = mesh;
    this.#blocked = new Uint8Array(mesh.edgeCount);
    this.#nooks = new Int32Array(mesh.edgeCount).fill(-1);
    this.#regions = new Int32Array(mesh.edgeCount / 3).fill(-1);
    for (const { edge, barrier } of mesh.barred) {
      if (isInTheWay(barrier)) this.#blocked[edge] = this.#blocked[mesh.twin(edge)] = 1;
    }
    for (let edge = 0; edge < mesh.edgeCount; edge++) if (mesh.twin(edge) < 0) this.#blocked[edge] = 1;
    // Those that begin at a barrier come first. The rest go all the way round.
    for (let edge = 0; edge < mesh.edgeCount; edge++) if (this.isBlocked(edge)) this.#markNook(edge);
    for (let edge = 0; edge < mesh.edgeCount; edge++) if (this.nookAt(edge) < 0) this.#markNook(edge);
    this.nookCount = this.#juts.length;
    for (let at = 0; at < this.#regions.length; at++) if (this.regionOf(at) < 0) this.#markRegion(at);
  }

  isBlocked(edge: Edge): boolean {
    return this.#blocked[edge] === 1;
  }

  nookAt(corner: Edge): number {
    return this.#nooks[corner] as number;
  }

  /** Whether a way can bend there: it has a barrier, and half a turn or more of room. */
  juts(nook: number): boolean {
    return this.#juts[nook] === true;
  }

  /** There is a way between two triangles of one region, and none between regions. */
  regionOf(triangle: number): number {
    return this.#regions[triangle] as number;
  }

  #markNook(first: Edge): void {
    const { mesh } = this;
    let corner = first;
    let last: Edge;
    do {
      this.#nooks[corner] = this.#juts.length;
      last = previousEdge(corner);
      corner = mesh.twin(last);
    } while (!this.isBlocked(last) && corner !== first);
    const x = mesh.x(first);
    const y = mesh.y(first);
    const right = nextEdge(first);
    const isWide = (mesh.x(right) - x) * (mesh.y(last) - y) >= (mesh.y(right) - y) * (mesh.x(last) - x);
    this.#juts.push(this.isBlocked(first) && isWide);
  }

  #markRegion(first: number): void {
    this.#regions[first] = first;
    const waiting = [first];
    for (let triangle = waiting.pop(); triangle !== undefined; triangle = waiting.pop()) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const beyond = triangleOf(this.mesh.twin(edge));
        if (this.isBlocked(edge) || this.regionOf(beyond) >= 0) continue;
        this.#regions[beyond] = first;
        waiting.push(beyond);
      }
    }
  }
}
