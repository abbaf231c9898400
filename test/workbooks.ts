import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import { addressOf } from '../src/files/address.ts';

/** A value, or a cell's own attributes and XML. */
export type TestCell =
  | string
  | number
  | boolean
  | null
  | { readonly attributes?: string; readonly xml: string };

export type TestSheet = {
  readonly name?: string;
  readonly rows: readonly (readonly TestCell[])[];
  readonly hidden?: boolean;
  readonly merges?: readonly string[];
  /** More `<row>` elements. */
  readonly tail?: string;
};

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const FORMATS = ['General', 'd.m.', '0%', '000', '0 "kr"', '0.00'] as const;

export const formatted = (value: number, format: (typeof FORMATS)[number]): TestCell => ({
  attributes: `s="${FORMATS.indexOf(format)}"`,
  xml: `<v>${value}</v>`,
});

export const turned = <T>(rows: readonly (readonly T[])[]): (T | null)[][] =>
  (rows[0] ?? []).map((_, at) => rows.map((cells) => cells[at] ?? null));

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

function cellXml(cell: TestCell, address: string): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
  return typeof cell === 'string'
    ? `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`
    : `<c r="${address}" t="${typeof cell === 'boolean' ? 'b' : 'n'}"><v>${Number(cell)}</v></c>`;
}

function sheetXml({ rows, merges = [], tail = '' }: TestSheet): string {
  const body = rows.map((cells, y) => {
    const inner = cells.map((cell, x) => cellXml(cell, addressOf({ row: y + 1, column: x + 1 })));
    return `<row r="${y + 1}">${inner.join('')}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet ${MAIN}><dimension ref="A1:XFD1048576"/><sheetData>${body.join('')}${tail}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

const relationships = (links: readonly (readonly [type: string, target: string])[]): string =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links
    .map(([type, target], at) => `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export async function zipped(files: Readonly<Record<string, string>>): Promise<Buffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, dataDescriptor: false });
  for (const [path, text] of Object.entries(files)) await zip.add(path, new TextReader(text));
  return Buffer.from(await zip.close());
}

type Extras = {
  /** The XML inside each `<si>`. */
  readonly strings?: readonly string[];
  /** Goes at the end of the workbook's own XML. */
  readonly settings?: string;
  readonly files?: Readonly<Record<string, string>>;
};

/** An .xlsx file. */
export function workbookOf(
  sheets: readonly TestSheet[],
  { strings = [], settings = '', files }: Extras = {},
): Promise<Buffer> {
  const listed = sheets.map(
    ({ name = 'Party', hidden }, at) =>
      `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"${hidden ? ' state="hidden"' : ''}/>`,
  );
  const formats = FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>`);
  const styles = FORMATS.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`);
  return zipped({
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${listed.join('')}</sheets>${settings}</workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map((_, at) => ['worksheet', `worksheets/sheet${at}.xml`] as const),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'sharedStrings.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheet)])),
    ...files,
  });
}
