// The libraries are large, so only scenario.ts imports this file, and only when a workbook is opened.
import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { format, isDateFormat, isPercentFormat } from 'numfmt';
import { say } from '../../engine/text.ts';
import { positionOf } from '../address.ts';
import { plainText, requireSize } from '../decode.ts';
import { FILE_LIMITS } from '../limits.ts';
import { quote } from '../problem.ts';
import { unguard } from '../reading/csv.ts';
import type { Cell, Content, Sheet } from '../reading/sheet.ts';
import { blameWorkbook, withinLimits } from './unpack.ts';

type Worksheet = Workbook['sheets'][number];
type Stored = NonNullable<Worksheet['cells']>[string];

/** Excel shows no more, and 0.1 × 30 is stored as 3.0000000000000004. */
const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;
const ERROR = /^#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|ERROR!)$/;

function numberContent(value: number, pattern: string, epoch: number | undefined): Content {
  const number = Number(value.toPrecision(DIGITS));
  if (/^(general|@)$/i.test(pattern)) return { text: String(number), number };
  if (isDateFormat(pattern)) {
    const serial = epoch === 1904 && value >= 1 ? value + DAYS_FROM_1900_TO_1904 : value;
    const shown = format(pattern, serial, { throws: false });
    return { text: shown, shown, fault: say('problem.cell.date', { word: quote(shown) }) };
  }
  const shown = format(pattern, number, { throws: false, nbsp: false }).trim();
  // 100% is stored as 1, which nobody meant.
  return isPercentFormat(pattern) ? { text: shown } : { text: String(number), number, shown };
}

function contentOf({ v, f, t, s = 0 }: Stored, { styles, calculationProperties }: Workbook): Content {
  // A program that can't calculate leaves no value, or leaves 0 and asks Excel to calculate on opening.
  const isUnworked = v === undefined || v === null || (v === 0 && calculationProperties?.fullCalcOnLoad);
  if (f !== undefined && isUnworked) return { text: '=…', fault: 'problem.cell.unworked' };
  if (typeof v === 'number')
    return numberContent(v, styles?.[s]?.numberFormat ?? 'General', calculationProperties?.epoch);
  const text = unguard(plainText(String(v ?? '')));
  return t === 'e' || ERROR.test(text)
    ? { text, fault: say('problem.cell.error', { word: quote(text) }) }
    : { text };
}

function sheetOf({ name, hidden, cells, merges = [] }: Worksheet, book: Workbook): Sheet {
  const ends = new Map(merges.map((range) => range.split(':') as [string, string]));
  return {
    name,
    hidden: Boolean(hidden),
    cells: Object.entries(cells).flatMap(([address, stored]): Cell | [] => {
      const content = contentOf(stored, book);
      if (content.text === '') return [];
      const end = ends.get(address);
      const position = positionOf(address);
      return { ...content, ...position, line: position.row, mergedTo: end ? positionOf(end) : undefined };
    }),
  };
}

async function sheetsIn(bytes: Uint8Array): Promise<Sheet[]> {
  const book = await convertBinary(await withinLimits(bytes), 'roster.xlsx', {
    cellFormulas: true,
    skipMerged: false,
    skipStyledEmptyCells: true,
  });
  return book.sheets.map((sheet) => sheetOf(sheet, book));
}

/** The cells of an .xlsx file that hold anything. Throws `BadInput`. */
export function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  requireSize(bytes.length, FILE_LIMITS.workbookBytes);
  return sheetsIn(bytes).catch(blameWorkbook);
}
