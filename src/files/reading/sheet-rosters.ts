import { say } from '../../engine/text.ts';
import { FILE_LIMITS } from '../limits.ts';
import { type Place, type Problem, quote, reject } from '../problem.ts';
import { hasAttributes, isName, type Roster, type RosterRow, TITLE_LINES } from './roster.ts';
import {
  across,
  type Axis,
  type Cell,
  placeOfCell,
  requireFewCells,
  type Sheet,
  type Strip,
  stripsOf,
} from './sheet.ts';

/** Whether these headings name what a character must have in some game. */
export type Fits = (headings: readonly string[]) => boolean;

type Cells = ReadonlyMap<number, Cell>;

const textsOf = (cells: Cells): string[] => Array.from(cells.values(), ({ text }) => text);
const allOf = ({ own, shared }: Strip): Cells => new Map([...shared, ...own]);
const isCharacter = ({ own }: Strip): boolean => hasAttributes(textsOf(own));

/** Finds the rosters in a sheet, taking its characters to lie one way. */
class Layout {
  private readonly sheet: Sheet;
  private readonly axis: Axis;
  private readonly fits: Fits;

  constructor(sheet: Sheet, axis: Axis, fits: Fits) {
    this.sheet = sheet;
    this.axis = axis;
    this.fits = fits;
  }

  /** Each strip of headings begins a roster, since heroes and foes may have headings of their own. */
  rosters(): Roster[] {
    const strips = stripsOf(this.sheet, this.axis);
    if (!strips.slice(0, TITLE_LINES).some((strip) => this.isHeader(strip))) return [];
    requireFewCells(this.sheet.cells.length, FILE_LIMITS.values, { spot: { sheet: this.sheet.name } });
    const starts = strips.flatMap((strip, index) => (this.isHeader(strip) ? index : []));
    const before = strips.slice(0, starts[0]);
    // Headings down the right-hand side.
    const isMirrored = this.axis === 'column' && starts[0] === strips.length - 1;
    const all = starts.flatMap((start, index) => {
      const body = isMirrored ? before : strips.slice(start + 1, starts[index + 1]);
      return this.roster(strips[start] as Strip, body, index === 0 && !isMirrored ? before : []);
    });
    const filled = all.filter(({ rows }) => rows.length > 0);
    return filled.length > 0 ? filled : all.slice(0, 1);
  }

  private placeOf({ at }: Strip): Place {
    return { line: this.axis === 'row' ? at : undefined, spot: { sheet: this.sheet.name, [this.axis]: at } };
  }

  private isHeader(strip: Strip): boolean {
    const texts = textsOf(allOf(strip)).slice(0, FILE_LIMITS.columns);
    // Over columns, names often have no heading.
    return this.fits(texts) && (this.axis === 'column' || texts.some(isName));
  }

  /** A heading that is merged across several cells is over each of them. */
  private headingsOf(header: Strip, positions: readonly number[]): Map<number, Cell> {
    const headings = new Map(allOf(header));
    for (const [first, cell] of allOf(header)) {
      const last = cell.mergedTo?.[across(this.axis)] ?? first;
      for (const position of positions)
        if (position > first && position <= last) headings.set(position, cell);
    }
    return headings;
  }

  /** Where names have no heading, they are the nearest row above the attributes that has a word for everyone. */
  private unheadedNames(headings: Cells, body: readonly Strip[], positions: number[]): number | undefined {
    const characters = body.filter(isCharacter);
    const areWords = (at: number): boolean =>
      characters.every(({ own }) => /\p{L}/u.test(own.get(at)?.text ?? ''));
    const top = Math.min(...[...headings.keys()].filter((at) => characters.some(({ own }) => own.has(at))));
    const above = positions.findLast((at) => at < top && !headings.has(at) && areWords(at));
    return characters.length === 0 ? undefined : (above ?? (areWords(top) ? top : undefined));
  }

  private roster(header: Strip, body: readonly Strip[], before: readonly Strip[]): Roster | [] {
    const { sheet, axis } = this;
    const used = new Set([header, ...body].flatMap((strip) => [...allOf(strip).keys()]));
    if (used.size > FILE_LIMITS.columns)
      reject(say('problem.too-many', { limit: FILE_LIMITS.columns }), this.placeOf(header));
    const sorted = [...used].toSorted((a, b) => a - b);
    const headings = this.headingsOf(header, sorted);
    const warnings = before
      .filter(isCharacter)
      .map((strip): Problem => ({ ...this.placeOf(strip), reason: 'problem.before-headings' }));
    const headed = sorted.find((at) => isName(headings.get(at)?.text ?? ''));
    const names = headed ?? this.unheadedNames(headings, body, sorted);
    if (names === undefined) return [];
    if (headed === undefined) {
      const corner = headings.get(names);
      if (corner) {
        const reason = say('problem.taken-for-names', { word: quote(corner.text) });
        warnings.push({ ...placeOfCell(sheet, corner), reason });
      }
      headings.set(names, { text: 'name', row: names, column: header.at, line: corner?.line ?? names });
    }
    // A title is alone in its row, above the names.
    const isTitle = (at: number): boolean =>
      axis === 'column' && at < names && [header, ...body].filter(({ own }) => own.has(at)).length === 1;
    const positions = sorted.filter((at) => !isTitle(at));

    const rowOf = (strip: Strip, cells: Cells): RosterRow => {
      const filled = positions.slice(0, positions.findLastIndex((at) => cells.has(at)) + 1);
      const found = filled.map((at) => cells.get(at));
      return {
        ...this.placeOf(strip),
        cells: found.map((cell) => cell?.text ?? ''),
        sources: found.map((cell) => cell && { ...cell, ...placeOfCell(sheet, cell) }),
      };
    };
    for (const { own } of body.filter(isCharacter))
      for (const [first, cell] of own) {
        const last = cell.mergedTo?.[across(axis)] ?? first;
        const isOther = (at: number): boolean => headings.has(at) && headings.get(at) !== headings.get(first);
        if (last > first && positions.some((at) => at > first && at <= last && isOther(at)))
          warnings.push({ ...placeOfCell(sheet, cell), reason: 'problem.cell.merged' });
      }
    // A cell that is merged across several characters, such as their side, is each one's. A name is not.
    const rows = body.map((strip) => rowOf(strip, strip.own.has(names) ? allOf(strip) : strip.own));
    return {
      header: rowOf(header, headings),
      rows: rows.filter(({ cells }) => cells.length > 0),
      isTurned: axis === 'column',
      warnings,
    };
  }
}

export const turnedRostersIn = (sheet: Sheet, fits: Fits): Roster[] =>
  new Layout(sheet, 'column', fits).rosters();

/** With characters in rows, or else in columns. */
export function rostersIn(sheet: Sheet, fits: Fits): Roster[] {
  const upright = new Layout(sheet, 'row', fits).rosters();
  return upright.length > 0 ? upright : turnedRostersIn(sheet, fits);
}
