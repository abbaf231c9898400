import type { Game } from '../../engine/game.ts';
import { listOf, say, type Text } from '../../engine/text.ts';
import { BadInput, type Problem, quote, reject } from '../problem.ts';
import type { Reader } from './reader.ts';
import { headingsFit, type Roster, rosterCast } from './roster.ts';
import { type Fits, rostersIn } from './sheet-rosters.ts';
import type { Sheet } from './sheet.ts';
import { listNode, mapNode, type MapNode, type Node, valueNode } from './tree.ts';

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

const hasSide = ({ entries }: MapNode): boolean => entries.some(([field]) => field === 'side');

/** Rosters as the `cast` of one scenario. A sheet called "Foes" or "Heroes" gives its side to those with none. */
export function castOfRosters(
  game: Game,
  reader: Reader,
  rosters: readonly Roster[],
): { cast: Node; warnings: Problem[]; problems: Problem[] } {
  const parts = rosters.map((roster) => {
    const { sheet = '' } = roster.header.spot ?? {};
    return { ...rosterCast(game, reader, roster), sheet, side: reader.vocabulary.sides.find(sheet)?.id };
  });
  const cast = parts.flatMap(({ cast: own, side }) =>
    own.map((node) =>
      side === undefined || hasSide(node)
        ? node
        : mapNode([...node.entries, ['side', valueNode(side, node)]], node),
    ),
  );
  const problems = parts.flatMap((part) => part.problems);
  const { header = {}, isTurned } = rosters[0] ?? {};
  if (cast.length + problems.length === 0)
    reject(isTurned ? 'problem.no-columns' : 'problem.no-rows', header);
  const warnings = parts.flatMap((part) => part.warnings);
  const filled = parts.filter((part) => part.cast.length > 0);
  const sideless = new Set(
    filled.flatMap((part) => (part.side || part.cast.some(hasSide) ? [] : part.sheet)),
  );
  if (sideless.size > 0 && filled.some(({ sheet }) => sheet !== filled[0]?.sheet))
    warnings.push({ reason: say('problem.sheet.no-side', { sheets: listOf([...sideless].map(quote)) }) });
  return { cast: listNode(cast, header), warnings, problems };
}
