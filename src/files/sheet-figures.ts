import { figureChanges, sheetShowing, shownSheet } from '../engine/additions.ts';
import type { Game } from '../engine/game.ts';
import type { Recruit, State } from '../engine/state.ts';
import { listOf, say, type Text, words } from '../engine/text.ts';
import { type Place, type Problem, refusedAt } from './problem.ts';

type Tables = State['tables'];

const MOST_NAMED = 5;

/** For a file that says `sheetFigures`: its figures already hold what the tables add. */
export const fromSheetFigures = (game: Game, tables: Tables, recruit: Recruit, place: Place): Recruit => ({
  ...recruit,
  sheet: refusedAt(place, undefined, () => sheetShowing(game, tables, recruit)),
});

/** The cast as a roster has it, and whether those are the sheets' figures, where that makes a difference. */
export function forRoster(
  game: Game,
  tables: Tables,
  cast: readonly Recruit[],
): { readonly cast: readonly Recruit[]; readonly sheetFigures?: boolean } {
  const pairs = cast.map((recruit) => ({ recruit, sheet: shownSheet(game, tables, recruit.sheet) }));
  const differs = (a: object, b: object): boolean => figureChanges(a, b).length > 0;
  if (!pairs.some(({ recruit, sheet }) => differs(recruit.sheet, sheet))) return { cast };
  // A figure that the species takes past the end of its range wouldn't read back the same.
  const readsBack = pairs.every(
    ({ recruit, sheet }) =>
      game.schemas.sheet.safeParse(sheet).success &&
      !differs(recruit.sheet, game.additions?.stored(tables, sheet) ?? sheet),
  );
  return readsBack
    ? { cast: pairs.map(({ recruit, sheet }) => ({ ...recruit, sheet })), sheetFigures: true }
    : { cast, sheetFigures: false };
}

/** Such as "Tilda: STR 6 → 5", for the first few whose sheets will show other figures than the file has. */
export function additionsTo(game: Game, tables: Tables, cast: readonly Recruit[]): Text[] {
  const lines = cast.flatMap(({ name, sheet }) => {
    const changes = figureChanges(sheet, shownSheet(game, tables, sheet));
    return changes.length > 0 ? say('problem.added-to', { name: words(name), changes: listOf(changes) }) : [];
  });
  const count = lines.length - MOST_NAMED;
  return count > 1 ? [...lines.slice(0, MOST_NAMED), say('problem.added-to-more', { more: count })] : lines;
}

export const additionsWarning = (lines: readonly Text[]): Problem[] =>
  lines.map((line) => ({ reason: say('problem.species-added', { line }) }));

export const isAdditionsWarning = ({ reason }: Problem): boolean =>
  typeof reason === 'object' && 'key' in reason && reason.key === 'problem.species-added';
