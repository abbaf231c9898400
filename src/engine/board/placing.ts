import type { Host } from '../host.ts';
import type { Character, Shapes, State } from '../state.ts';
import { distance, rounded } from './geometry/plane.ts';
import { isClear } from './geometry/sight.ts';
import { isOnBoard } from './geometry/ways.ts';
import { isPlaced, occupantOf, radiusOf, type Survey, surveyOf } from './survey.ts';
import type { Board, BoardRules, Point } from './types.ts';
import { isHiddenByHand, isVeiledAt, settleVeils } from './veils.ts';
import { isInCurrent } from './water.ts';

/** The gap that is left between those who come onto the board together. */
const ELBOW_ROOM = 0.5;

const MOST_RINGS = 12;

/** Where one side comes onto a board. With no starts, the two face each other across its middle. */
export function startOf({ starts, width, height }: Board, side: 'heroes' | 'foes'): Point {
  return starts?.[side] ?? [Math.round(width * (side === 'heroes' ? 0.25 : 0.75)), Math.round(height / 2)];
}

/** The nearest spot to a point that has room for someone, in sight of it and no wetter. It is the point if none has. */
export function spotNear<G extends Shapes>(survey: Survey<G>, newcomer: Character<G>, near: Point): Point {
  const { board, state } = survey;
  const radius = radiusOf(survey, newcomer);
  // A gap in a row of newcomers would show where someone lurks, unless a veil covers both.
  const lurks = (other: Character<G>, spot: Point): boolean =>
    other.hidden && !isHiddenByHand(newcomer) && !(other.underVeil && isVeiledAt(board, newcomer, spot));
  const isRoomy = (spot: Point): boolean =>
    state.cast.every(
      (other) =>
        other === newcomer ||
        !isPlaced(other) ||
        lurks(other, spot) ||
        distance(spot, other.at) >= radius + radiusOf(survey, other),
    );
  for (let ring = 0; ring <= MOST_RINGS; ring++) {
    const [spots, away] = [Math.max(1, 6 * ring), ring * (2 * radius + ELBOW_ROOM)];
    for (let n = 0; n < spots; n++) {
      const angle = (2 * Math.PI * n) / spots + Math.PI / 2;
      const spot =
        ring === 0 ? near : rounded([near[0] + away * Math.cos(angle), near[1] + away * Math.sin(angle)]);
      const isDry = !isInCurrent(board, spot) || isInCurrent(board, near);
      if (isOnBoard(board, spot) && isRoomy(spot) && isDry && isClear(board, near, spot)) return spot;
    }
  }
  return near;
}

/** Each is back where they left, or as near as there is room. */
export function makeRoom<G extends Shapes>(
  board: BoardRules<G>,
  state: State<G>,
  returning: readonly Character<G>[],
  io: Host,
): void {
  const survey = surveyOf(board, state);
  if (!survey) return;
  for (const each of returning) {
    if (!isPlaced(each) || !board.takesRoom(state, each) || !occupantOf(survey, each, each.at)) continue;
    each.at = spotNear(survey, each, each.at);
    board.placed(state, each);
  }
  settleVeils(state, io);
}
