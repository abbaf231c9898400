import { between, distance, lengthOf, nearestOn, piecesOf } from '../../../engine/board/geometry/plane.ts';
import type { Board, Door, Line, Point } from '../../../engine/board/types.ts';
import { aligned, type Hand, nearestOnAny, TOUCHING } from './snap.ts';
import { endsOf } from './strokes.ts';
import { type Change, type Thing, withPoints } from './things.ts';

/** Room for one, with some to spare. */
const DOOR_WIDTH = 1.5;

/** What is left of a wall with a doorway cut in it. Each cut end is joined to its door post, so no crack is left. */
function cut(wall: Line, from: Point, to: Point): Line[] | undefined {
  const width = distance(from, to);
  const [dx, dy] = [(to[0] - from[0]) / width, (to[1] - from[1]) / width];
  const along = ([x, y]: Point): number => (x - from[0]) * dx + (y - from[1]) * dy;
  const isBeside = ([x, y]: Point): boolean =>
    Math.abs((x - from[0]) * dy - (y - from[1]) * dx) <= Math.min(0.75, 0.15 + width / 5);
  const toPost = (point: Point): Line => {
    const post = [from, to].find((each) => Math.abs(along(each) - along(point)) < TOUCHING);
    if (!post) return [point];
    return distance(post, point) < TOUCHING ? [post] : [point, post];
  };
  const left: Point[][] = [wall.slice(0, 1)];
  for (const [start, end] of piecesOf(wall)) {
    const [a, b] = [along(start), along(end)];
    const isAcross = Math.abs(b - a) < TOUCHING;
    const shares = isAcross ? [0, 1] : [-a / (b - a), (width - a) / (b - a)];
    const first = between(start, end, Math.max(0, Math.min(...shares)));
    const last = between(start, end, Math.min(1, Math.max(...shares)));
    const overlaps = Math.max(a, b) > TOUCHING && Math.min(a, b) < width - TOUCHING;
    if (overlaps && isBeside(first) && isBeside(last)) {
      left.at(-1)?.push(...toPost(first));
      left.push(toPost(last).toReversed());
    }
    left.at(-1)?.push(end);
  }
  if (left.length === 1) return undefined;
  return left
    .map((line) =>
      line.filter((point, at) => at === 0 || distance(point, line[at - 1] as Point) > TOUCHING / 10),
    )
    .filter((line) => lengthOf(line) > TOUCHING);
}

/** Puts a door on the board, and takes away the wall that lies along it. The door is added last. */
export function hung({ walls }: Board, door: Door): Required<Change> {
  const [erase, add]: [Thing[], Thing[]] = [[], []];
  for (const item of walls) {
    const left = cut(item, ...endsOf(door.line));
    if (!left) continue;
    const wall: Thing = { kind: 'walls', item };
    erase.push(wall);
    add.push(...left.map((line) => withPoints(wall, line)));
  }
  return { erase, add: [...add, withPoints({ kind: 'doors', item: door }, door.line)] };
}

/** The line of a door of the usual width, in the wall that is at a point. */
export function doorwayAt(hand: Hand, point: Point): Line | undefined {
  const { board, reach } = hand;
  const middle = nearestOnAny(board.walls, point, reach);
  const piece =
    middle &&
    board.walls
      .flatMap(piecesOf)
      .find(
        ([from, to]) => distance(from, to) > 0 && distance(middle, nearestOn(from, to, middle)) < TOUCHING,
      );
  if (!piece) return undefined;
  const [from, to] = piece;
  const length = distance(from, to);
  const width = board.grid ? Math.ceil(DOOR_WIDTH / board.grid - 0.1) * board.grid : DOOR_WIDTH;
  const wanted = distance(from, middle) - width / 2;
  if (length < width) {
    // A curved wall is made of short pieces, and the door spans several.
    const ends = [wanted, wanted + width].map((at) => between(from, to, at / length));
    return ends.map((end) => nearestOnAny(board.walls, end, width / 2) ?? end);
  }
  const onGrid = nearestOn(from, to, aligned(hand, between(from, to, wanted / length)));
  const start = Math.min(length - width, wanted < 0 ? 0 : distance(from, onGrid));
  return [between(from, to, start / length), between(from, to, (start + width) / length)];
}
