import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Character, Shapes, State } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { distance, tenth } from './geometry/plane.ts';
import { isOnBoard, wayBetween } from './geometry/ways.ts';
import { isPlaced, occupantOf, type Survey } from './survey.ts';
import type { Board, Placed, Point, Way } from './types.ts';
import { liftVeils, settleVeils } from './veils.ts';

export const straightWay = (from: Point, to: Point): Way => ({
  points: [from, to],
  length: tenth(distance(from, to)),
});

export const endOf = ({ points }: Way): Point => points.at(-1) as Point;

export function requireOnBoard(board: Board | undefined, at: Point): void {
  if (!board) refuse('refusal.no-board', 'board/optional');
  if (isOnBoard(board, at)) return;
  const { width, height } = board;
  refuse(say('refusal.off-board', { x: at[0], y: at[1], width, height }), 'board/optional');
}

/** For a command that names a place, which means nothing without a board and a position on it. */
export function requirePlaced<G extends Shapes>(
  survey: Survey<G> | undefined,
  character: Character<G>,
): [Survey<G>, Placed<G>] {
  if (!survey) return refuse('refusal.no-board', 'board/optional');
  if (!isPlaced(character))
    return refuse(say('refusal.no-position', { who: nameOf(character) }), 'board/optional');
  return [survey, character];
}

/** board/move: the way that a move takes. One that the GM forces through a wall is straight. */
export function wayOf<G extends Shapes>({ board }: Survey<G>, mover: Placed<G>, to: Point, io: Host): Way {
  requireOnBoard(board, to);
  const way = wayBetween(board, mover.at, to);
  if (!way) io.bar('board/move', say('bar.no-way', { who: nameOf(mover) }));
  return way ?? straightWay(mover.at, to);
}

export function barOverlap<G extends Shapes>(
  survey: Survey<G>,
  mover: Character<G>,
  at: Point,
  io: Host,
): void {
  const occupant = occupantOf(survey, mover, at);
  if (occupant) io.bar('board/move', say('bar.occupied', { who: nameOf(occupant) }));
}

/** Takes them all to the end of a way: the mover, and any passengers. */
export function travel<G extends Shapes>(
  state: State<G>,
  movers: readonly Character<G>[],
  way: Way,
  io: Host,
): void {
  for (const mover of movers) mover.at = endOf(way);
  if (!state.board?.veils.length) return;
  for (const mover of movers) liftVeils(state, mover, way.points, io);
  settleVeils(state, io);
}
