const BAR_WIDTH = 24;

/** A share from 0 to 1, as a bar of one width. */
export const bar = (share: number): string =>
  '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·');

/** Lines up rows of cells. The columns in `figures` are set to the right. */
export function grid(rows: readonly (readonly string[])[], figures: readonly number[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    figures.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
