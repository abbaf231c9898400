import type { Board, Point } from '../types.ts';
import type { Barrier } from './barriers.ts';
import { Floor } from './floor.ts';
import { perBoard } from './per-board.ts';
import { liesOn } from './plane.ts';
import { hasSameTerrain, Terrain } from './terrain.ts';

/** For planning ahead. A move itself has neither. */
export type Passage = {
  /** A closed door that isn't locked is a way through. */
  readonly opensDoors?: boolean;
  /** A strong current is a wall. */
  readonly keepsDry?: boolean;
};

export const isOnBoard = ({ width, height }: Board, point: Point): boolean =>
  point[0] >= 0 && point[1] >= 0 && point[0] <= width && point[1] <= height;

let layoutsMade = 0;

/** A terrain with each door open or shut, and its currents in the way or not. */
export class Layout {
  /** What is remembered of a layout names it by this, so as not to keep it alive. */
  readonly id = layoutsMade++;
  readonly terrain: Terrain;
  readonly #isInTheWay: (barrier: Barrier) => boolean;
  #floor: Floor | undefined;

  constructor(terrain: Terrain, shutDoors: readonly boolean[], keepsDry: boolean) {
    const shut = [true, ...shutDoors, ...terrain.board.water.map(() => keepsDry)];
    this.terrain = terrain;
    this.#isInTheWay = ({ owner, partner }) => shut[owner] === true && shut[partner] === true;
  }

  get floor(): Floor {
    return (this.#floor ??= new Floor(this.terrain.mesh, this.#isInTheWay));
  }

  isClear(from: Point, to: Point): boolean {
    return !this.terrain.wallsAndDoors.isTouched(from, to, this.#isInTheWay);
  }

  /** Whether a move can go straight. Someone who was put at `start`, in the very mouth of a crack, may step out of it. */
  isWalkable(from: Point, to: Point, start?: Point): boolean {
    const stops = (each: Barrier): boolean =>
      this.#isInTheWay(each) && !(from === start && liesOn(each.from, each.to, start));
    return this.isClear(from, to) && !this.terrain.plugsAndBanks.isTouched(from, to, stops);
  }

  /** Whether nothing that stops a move is within a margin of a point. */
  hasRoom(point: Point, margin: number): boolean {
    const { wallsAndDoors, plugsAndBanks } = this.terrain;
    return (
      !wallsAndDoors.isNear(point, margin, this.#isInTheWay) &&
      !plugsAndBanks.isNear(point, margin, this.#isInTheWay)
    );
  }

  /** All that stops a move within a margin of a line, and some that is further off. */
  barriersNear(from: Point, to: Point, margin: number): Barrier[] {
    const { wallsAndDoors, plugsAndBanks } = this.terrain;
    return [...wallsAndDoors.near(from, to, margin), ...plugsAndBanks.near(from, to, margin)].filter(
      this.#isInTheWay,
    );
  }
}

const MOST_LAYOUTS = 32;

const indexOf = perBoard(hasSameTerrain, (board) => ({
  terrain: new Terrain(board),
  layouts: new Map<string, Layout>(),
}));

function findLayout(board: Board, { opensDoors = false, keepsDry = false }: Passage): Layout {
  const { terrain, layouts } = indexOf(board);
  const shutDoors = board.doors.map(({ open, locked = false }) => !open && (locked || !opensDoors));
  const minds = keepsDry && board.water.some(({ current }) => current);
  const key = [minds, ...shutDoors].map(Number).join('');
  const layout = layouts.get(key) ?? new Layout(terrain, shutDoors, minds);
  layouts.delete(key);
  layouts.set(key, layout);
  if (layouts.size > MOST_LAYOUTS) layouts.delete(layouts.keys().next().value as string);
  return layout;
}

let latest: { readonly board: Board; readonly byPassage: Layout[] } | undefined;

export function layoutOf(board: Board, passage: Passage = {}): Layout {
  if (latest?.board !== board) latest = { board, byPassage: [] };
  const kind = (passage.opensDoors ? 1 : 0) + (passage.keepsDry ? 2 : 0);
  return (latest.byPassage[kind] ??= findLayout(board, passage));
}
