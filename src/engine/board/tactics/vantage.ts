import type { Shapes } from '../../state.ts';
import { between, distance, nearestOnLine, outlineOf, rounded } from '../geometry/plane.ts';
import { footprintOf, isClear, isCovered } from '../geometry/sight.ts';
import { gapBetween, radiusOf, type Survey } from '../survey.ts';
import type { Placed, Point, Way } from '../types.ts';
import { type Gait, moveTo } from './approach.ts';

/** What a shooter wants of a spot, besides a clear line to the target. */
export type Wishes<G extends Shapes> = {
  /** Beyond this gap the shot gets harder. */
  readonly range: number;
  /** Those who would come to blows, and the gap at which they couldn't do so in one turn. */
  readonly threats: readonly Placed<G>[];
  readonly safeGap: number;
};

const DIRECTIONS = 8;

/** A spot has to be this much better to be worth the walk. Cover counts for 1. */
const WORTH_MOVING = 0.5;

/** Just behind each low thing that is near enough, as the target sees it. */
function shelters<G extends Shapes>(
  survey: Survey<G>,
  shooter: Placed<G>,
  target: Point,
  within: number,
): Point[] {
  const { cover, props } = survey.board;
  const near = props.filter(({ at, size }) => distance(at, shooter.at) - size <= within);
  const behind = (middle: Point, depth: number): Point =>
    rounded(
      between(
        target,
        middle,
        1 + (depth + radiusOf(survey, shooter) + 0.2) / (distance(target, middle) || 1),
      ),
    );
  const lines = cover.map((line) => {
    const nearest = nearestOnLine(line, shooter.at);
    // Not at its very end, where the line of fire would slip past.
    return behind(
      between(nearest, nearestOnLine(line, between(line[0] as Point, line.at(-1) as Point, 0.5)), 0.3),
      0,
    );
  });
  const things = near.map((prop) => {
    const far = between(target, prop.at, 1 + prop.size / (distance(target, prop.at) || 1));
    return behind(nearestOnLine(outlineOf(footprintOf(prop)), far), 0);
  });
  return [...lines, ...things];
}

/** A move to a plainly better place to shoot from: in range, in cover, and away from those who would close in. */
export function moveToVantage<G extends Shapes>(
  survey: Survey<G>,
  shooter: Placed<G>,
  target: Placed<G>,
  { range, threats, safeGap }: Wishes<G>,
  gait: Gait,
): Way | undefined {
  const { board } = survey;
  const worth = (spot: Point): number => {
    if (!isClear(board, spot, target.at)) return -Infinity;
    let nearest = safeGap;
    for (const threat of threats) nearest = Math.min(nearest, gapBetween(survey, shooter, threat, spot));
    const beyond = Math.max(0, gapBetween(survey, shooter, target, spot) - range);
    return (
      Number(isCovered(board, target.at, spot)) + (3 * nearest) / safeGap - Math.min(2, beyond / gait.within)
    );
  };
  const toBeat = worth(shooter.at) + WORTH_MOVING;
  if (toBeat > 4) return undefined;
  const [x, y] = shooter.at;
  const around = Array.from({ length: DIRECTIONS }, (_, n): Point => {
    const angle = (2 * Math.PI * n) / DIRECTIONS;
    return rounded([x + (gait.within - 0.1) * Math.cos(angle), y + (gait.within - 0.1) * Math.sin(angle)]);
  });
  const better = [...shelters(survey, shooter, target.at, gait.within), ...around]
    .filter((spot) => distance(spot, shooter.at) <= gait.within)
    .map((spot) => ({ spot, value: worth(spot) }))
    .filter(({ value }) => value > -Infinity && value >= toBeat)
    .sort((one, other) => other.value - one.value);
  for (const { spot } of better) {
    const way = moveTo(survey, shooter, spot, gait);
    if (way) return way;
  }
  return undefined;
}
