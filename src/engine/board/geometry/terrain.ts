import type { Board } from '../types.ts';
import { banksOf, type Barrier, clipped, edgesOf, wallsAndDoorsOf } from './barriers.ts';
import { type Sealed, sealed } from './cracks.ts';
import { Mesh } from './mesh.ts';
import { PieceGrid } from './piece-grid.ts';
import { isSameLine } from './plane.ts';

const areAlike = <Item>(
  one: readonly Item[],
  other: readonly Item[],
  isAlike: (a: Item, b: Item) => boolean,
): boolean =>
  one === other || (one.length === other.length && one.every((item, at) => isAlike(item, other[at] as Item)));

export const hasSameTerrain = (one: Board, other: Board): boolean =>
  one.width === other.width &&
  one.height === other.height &&
  areAlike(one.walls, other.walls, isSameLine) &&
  areAlike(one.doors, other.doors, (a, b) => isSameLine(a.line, b.line)) &&
  areAlike(one.water, other.water, (a, b) => a.current === b.current && isSameLine(a.area, b.area));

/** The index of all that can be in the way, whichever doors are open. Each part is built when it is first needed. */
export class Terrain {
  readonly board: Board;
  readonly wallsAndDoors: PieceGrid<Barrier>;
  #sealed: Sealed | undefined;
  #plugsAndBanks: PieceGrid<Barrier> | undefined;
  #mesh: Mesh | undefined;

  constructor(board: Board) {
    this.board = board;
    this.wallsAndDoors = new PieceGrid(wallsAndDoorsOf(board), board);
  }

  /** What can stop a move, though not sight. */
  get plugsAndBanks(): PieceGrid<Barrier> {
    return (this.#plugsAndBanks ??= new PieceGrid(
      [...this.#seal().plugs, ...banksOf(this.board)],
      this.board,
    ));
  }

  get mesh(): Mesh {
    return (this.#mesh ??= new Mesh([...this.#seal().jointed, ...this.#seal().plugs], this.board));
  }

  #seal(): Sealed {
    const { board } = this;
    return (this.#sealed ??= sealed(
      [
        ...edgesOf(board),
        ...[...wallsAndDoorsOf(board), ...banksOf(board)].flatMap((each) => clipped(each, board)),
      ],
      board,
      (owner) => owner > board.doors.length,
    ));
  }
}
