/** Of a cell. Rows and columns count from 1. */
export type Position = { readonly row: number; readonly column: number };

/** A sheet, or a row, a column or a cell of one. */
export type Spot = Partial<Position> & { readonly sheet?: string };

const lettersOf = (column: number): string =>
  column > 0 ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCodePoint(65 + ((column - 1) % 26)) : '';

/** "B7", or for a whole column or row "B" or "7". */
export const addressOf = ({ row, column = 0 }: Spot): string => `${lettersOf(column)}${row ?? ''}`;

export function positionOf(address: string): Position {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address.toUpperCase()) ?? [];
  if (!letters) throw new RangeError(`"${address}" is no cell`);
  const column = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits), column };
}
