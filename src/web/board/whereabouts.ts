import { isClear, isCovered } from '../../engine/board/geometry/sight.ts';
import { gapBetween, type Survey } from '../../engine/board/survey.ts';
import type { Placed } from '../../engine/board/types.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf, say, type Text } from '../../engine/text.ts';

const DIRECTIONS = [0, 1, 2, 3, 4, 5, 6, 7] as const;

/** Where someone is, in words: as seen from the one who is to act, or else on the board. */
export function whereabouts(
  game: Game,
  survey: Survey,
  character: Placed,
  viewer: Placed | undefined,
): Text[] {
  const length = (units: number): Text => game.display.board.length(units);
  const [x, y] = character.at;
  if (!viewer || viewer === character) return [say('board.where', { x: length(x), y: length(y) })];
  const eighths = Math.round(Math.atan2(y - viewer.at[1], x - viewer.at[0]) / (Math.PI / 4));
  const from = say('board.where.from', {
    length: length(gapBetween(survey, viewer, character)),
    direction: `board.direction.${DIRECTIONS.at(eighths) ?? 0}`,
    who: nameOf(viewer),
  });
  if (!isClear(survey.board, viewer.at, character.at)) return [from, 'board.where.unseen'];
  return isCovered(survey.board, viewer.at, character.at) ? [from, 'board.covered'] : [from];
}
