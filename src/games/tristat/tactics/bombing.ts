import { between, distance, rounded } from '../../../engine/board/geometry/plane.ts';
import { isClear } from '../../../engine/board/geometry/sight.ts';
import { isOnBoard } from '../../../engine/board/geometry/ways.ts';
import { radiusOf } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { areaOf, foundIn, gapTo } from '../rules/board/measure.ts';
import { found, reachWith, type View } from '../rules/board/view.ts';
import { isPresent } from '../rules/status.ts';
import { isRanged, longestShot } from '../rules/weapons.ts';
import type { Fighter, Weapon } from '../types.ts';
import { likeliestFirst } from './approach.ts';

export type Bombing = { readonly at: Point; readonly foes: number };

/** The spots are found from every pair of these. */
const MOST_MARKS = 12;

/** Rounding a spot to a tenth must not leave anyone outside. */
const SLACK = 0.1;

function countWithin(points: readonly Point[], of: Point, span: number): number {
  let count = 0;
  for (const point of points) if (distance(of, point) <= span) count++;
  return count;
}

const middleOf = (points: readonly Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** The two spots that are just within `span` of both. Whatever group one circle can catch, one of these catches. */
function rimSpots(one: Point, other: Point, span: number): Point[] {
  const apart = distance(one, other);
  if (apart === 0 || apart > 2 * span) return [];
  const [x, y] = between(one, other, 0.5);
  const share = Math.sqrt(span * span - (apart * apart) / 4) / apart;
  const [dx, dy] = [(other[1] - one[1]) * share, (one[0] - other[0]) * share];
  return [
    [x, y],
    [x + dx, y + dy],
    [x - dx, y - dy],
  ];
}

/** Those in the middle of things come first, since they look the most natural. */
function spotsAround(marks: readonly Point[], friends: readonly Point[], span: number): Point[] {
  const middles = marks.map((mark) => middleOf(marks.filter((other) => distance(mark, other) <= 2 * span)));
  const rims = marks.flatMap((mark, n) => marks.slice(n + 1).flatMap((other) => rimSpots(mark, other, span)));
  const beyond = marks.map((mark) => {
    const friend = friends.reduce((a, b) => (distance(mark, b) < distance(mark, a) ? b : a));
    return between(friend, mark, 1 + span / (distance(friend, mark) || span));
  });
  return [...middles, ...marks, ...rims, ...beyond].map(rounded);
}

/** The spot that catches the most enemies who are up and in view, at least `fewest`, and nobody of one's own side. */
export function bestBombing(view: View, weapon: Weapon, fewest = 1): Bombing | undefined {
  const { state, board, self } = view;
  const isFriend = ({ side }: Fighter): boolean => side === self.side;
  const counts = (other: Fighter): boolean => !isFriend(other) && !other.hidden && isPresent(state, other);
  const placesOf = (some: (other: Fighter) => boolean): Point[] =>
    likeliestFirst(
      view,
      state.cast.filter((other) => some(other) && found(view, other) === other),
    ).map(({ at }) => at);
  const marks = placesOf(counts);
  const span = areaOf(weapon, self.at).radius + radiusOf(view, self);
  if (!marks.some((mark) => countWithin(marks, mark, 2 * span) >= fewest)) return undefined;
  const furthest = isRanged(weapon) ? longestShot(weapon) : reachWith(weapon);
  // Walls can only lower the count, so the spots are tried in the order of what they would catch without them.
  const hopes = spotsAround(marks.slice(0, MOST_MARKS), placesOf(isFriend), span - SLACK)
    .map((at) => ({ at, foes: countWithin(marks, at, span) }))
    .sort((one, other) => other.foes - one.foes);
  let best: Bombing | undefined;
  for (const { at, foes: hoped } of hopes) {
    const enough = best ? best.foes + 1 : fewest;
    if (hoped < enough) break;
    if (!isOnBoard(board, at) || gapTo(view, at) > furthest || !isClear(board, self.at, at)) continue;
    const caught = foundIn(view, areaOf(weapon, at));
    const foes = caught.filter(counts).length;
    if (foes >= enough && !caught.some(isFriend)) best = { at, foes };
  }
  return best;
}
