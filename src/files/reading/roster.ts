import type { Game } from '../../engine/game.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { say, words } from '../../engine/text.ts';
import { lineOf, type Place, type Problem, reject } from '../problem.ts';
import { fold } from './lexicon.ts';
import { shapeOf } from './shape.ts';
import type { Content } from './sheet.ts';
import { type MapNode, type Node, treeOf, valueNode } from './tree.ts';
import { COMMON_WORDS, vocabularyOf } from './vocabulary.ts';

/** What a cell holds, and where it is. */
export type Source = Content & Place;

/** `sources` goes beside `cells` where they come from a workbook, or from a column. */
export type RosterRow = Place & {
  readonly cells: readonly string[];
  readonly sources?: readonly (Source | undefined)[];
};

/** A spreadsheet with a character in each row. One that had them in columns has been turned. */
export type Roster = {
  readonly header: RosterRow;
  readonly rows: readonly RosterRow[];
  /** Of a text with characters in rows. */
  readonly separator?: string;
  readonly isTurned?: boolean;
  readonly warnings?: readonly Problem[];
};

export const sourceOf = (row: RosterRow, index: number): Source =>
  row.sources?.[index] ?? { ...lineOf(row), text: row.cells[index] ?? '' };

export const TITLE_LINES = 100;
const NAME = COMMON_WORDS.fields(['name']);

export const isName = (heading: string): boolean => NAME.find(heading) !== undefined;

/** The heading over a cell of JSON with what a scenario has beside its cast, such as the group's own rows. */
export const SETTING = 'Rollunder';

export const isSetting = (heading: string): boolean => fold(heading) === fold(SETTING);

export const isNumber = (cell: string): boolean => /^[\d.,]+$/.test(cell);

/** Every game has at least three attributes. */
export const hasAttributes = (cells: readonly string[]): boolean => cells.filter(isNumber).length >= 3;

export const requiredOf = (game: Game): readonly string[] => shapeOf(schemasOf(game).recruit).required ?? [];

/** Whether the headings name all that a character must have in this game. */
export function headingsFit(game: Game, headings: readonly string[]): boolean {
  const required = vocabularyOf(game).fields(requiredOf(game));
  const found = headings.flatMap(
    (cell) => required.find(cell) ?? required.find(cell.split('(')[0] ?? '') ?? [],
  );
  return new Set(found).size > requiredOf(game).length / 2;
}

function jsonIn(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return undefined;
  }
}

/** What has no shorter way to be written is JSON in its cell. So is text with escapes. */
export function cellNode(cell: string, place: Place, isText: boolean): Node {
  const exact = cell.includes('\\u');
  const isNested = !isText && /^[[{]/.test(cell);
  const data = isNested || (exact && cell.startsWith('"')) ? jsonIn(cell) : undefined;
  if (data !== undefined) return treeOf(data, place, exact);
  return valueNode(isNested ? cell.replaceAll(/^[[{]|[\]}]$/g, '') : cell, place);
}

/** What a scenario has beside its cast, in whichever row it has been sorted to. */
export function settingOf(rosters: readonly Roster[]): MapNode | undefined {
  const [first, ...others] = rosters.flatMap(({ header, rows }) => {
    const at = header.cells.findIndex(isSetting);
    return rows.flatMap((row) => (row.cells[at]?.startsWith('{') ? sourceOf(row, at) : []));
  });
  if (!first) return undefined;
  const other = others.find(({ text }) => text !== first.text);
  if (other) reject(say('problem.repeated', { word: words(SETTING) }), other);
  const node = cellNode(first.text, { ...lineOf(first), field: SETTING }, false);
  return node.kind === 'map' ? node : reject('problem.syntax', node);
}

export const extraCells = ({ line }: Place): Problem => ({
  line,
  reason: say('problem.extra-cells', { separator: words(',') }),
});
