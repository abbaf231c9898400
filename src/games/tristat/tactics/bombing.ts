import { isClear } from '../../../engine/board/geometry/sight.ts';
import { gapToPoint, radiusOf } from '../../../engine/board/survey.ts';
import { bestSpot } from '../../../engine/board/tactics/area-spots.ts';
import type { Point } from '../../../engine/board/types.ts';
import { areaOf, foundIn } from '../rules/board/measure.ts';
import { found, furthestWith, type View } from '../rules/board/view.ts';
import { isPresent } from '../rules/status.ts';
import type { Fighter, Weapon } from '../types.ts';
import { likeliestFirst } from './approach.ts';

export type Bombing = { readonly at: Point; readonly foes: number };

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
  const furthest = furthestWith(weapon);
  const countAt = (at: Point): number => {
    if (gapToPoint(view, self, at) > furthest || !isClear(board, self.at, at)) return 0;
    const caught = foundIn(view, areaOf(weapon, at));
    return caught.some(isFriend) ? 0 : caught.filter(counts).length;
  };
  const span = areaOf(weapon, self.at).radius + radiusOf(view, self);
  const best = bestSpot(
    board,
    { marks: placesOf(counts), avoided: () => placesOf(isFriend), span, countAt },
    fewest,
  );
  return best && { at: best.at, foes: best.count };
}
