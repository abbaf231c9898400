import type { Game } from '../../engine/game.ts';
import { listOf, say } from '../../engine/text.ts';
import { type Problem, quote, reject } from '../problem.ts';
import type { Reader } from './reader.ts';
import { rosterCast } from './roster-characters.ts';
import type { Roster } from './roster.ts';
import { listNode, mapNode, type MapNode, type Node, valueNode } from './tree.ts';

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
