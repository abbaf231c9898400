import { addressOf, positionOf } from '../address.ts';

const FORMULA = /<((?:\w{1,20}:)?f)(?:\s[^<>]*)?(?:\/>|>[^<]*<\/\1>)/g;
const ROW_OR_CELL = /<((?:\w{1,20}:)?(row|c))(\s[^<>]*|\/)?>/g;
const ADDRESS = /\sr\s*=\s*["'](\w+)["']/;

/**
 * A part's XML as the library reads it best, and how many cells are left in it. Empty cells go, as a formatted sheet
 * has thousands. A cell without an address gets one, which the format allows it to lack and the library doesn't.
 */
export function simplified(xml: string): { xml: string; cells: number } {
  let [row, column, cells] = [0, 0, 0];
  const simple = xml
    // It matters only that a cell has a formula, and one formula can cover a billion cells.
    .replaceAll(FORMULA, '<$1>0</$1>')
    .replaceAll(ROW_OR_CELL, (whole, tag: string, kind: string, attributes: string | undefined = '') => {
      const [, given] = ADDRESS.exec(attributes) ?? [];
      if (kind === 'row') {
        [row, column] = [Number(given ?? row + 1), 0];
        return whole;
      }
      column = given ? positionOf(given).column : column + 1;
      if (attributes.endsWith('/')) return '';
      cells++;
      return given ? whole : `<${tag} r="${addressOf({ row, column })}"${attributes}>`;
    });
  return { xml: simple, cells };
}
