import type { Game } from '../../engine/game.ts';
import type { Text } from '../../engine/text.ts';
import { BadInput, type Problem, reject } from '../problem.ts';
import { headingsFit, type Roster } from './roster.ts';
import { type Fits, rostersIn } from './sheet-rosters.ts';
import type { Sheet } from './sheet.ts';

export const fitsAny =
  (games: readonly Game[]): Fits =>
  (headings) =>
    games.some((game) => headingsFit(game, headings));

const about = ({ name }: Sheet, reason: Text): Problem => ({ spot: { sheet: name }, reason });

/** The rosters of every sheet in view, and a word on each sheet that is left out. */
export function workbookRosters(
  sheets: readonly Sheet[],
  games: readonly Game[],
  wanted: string | undefined,
): { rosters: Roster[]; warnings: Problem[] } {
  const found = sheets
    .filter(({ cells }) => cells.length > 0)
    .map((sheet) => ({ sheet, rosters: rostersIn(sheet, fitsAny(games)) }));
  if (found.length === 0) reject('problem.empty');
  const inView = found.flatMap(({ sheet, rosters }) => (sheet.hidden ? [] : rosters));
  const ours = games.filter(({ id }) => id === wanted);
  const forGame = inView.filter(({ header }) => fitsAny(ours)(header.cells));
  // If all are for another game, that is the error to give.
  const taken = forGame.length > 0 ? forGame : inView;
  const warnings = found.flatMap(({ sheet, rosters }): Problem | [] => {
    if (sheet.hidden) return rosters.length > 0 ? about(sheet, 'problem.sheet.hidden') : [];
    if (rosters.length === 0) return about(sheet, 'problem.sheet.skipped');
    return rosters.every((each) => taken.includes(each)) ? [] : about(sheet, 'problem.sheet.other-game');
  });
  if (taken.length > 0) return { rosters: taken, warnings };
  const hidden = warnings.filter(({ reason }) => reason === 'problem.sheet.hidden');
  throw new BadInput([{ reason: 'problem.workbook.no-roster' }, ...hidden]);
}
