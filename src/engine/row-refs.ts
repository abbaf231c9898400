import type { z } from 'zod';
import { searchFor, tablesNamedBy } from './schema-marks.ts';

export type RowRef = { readonly table: string; readonly id: string; readonly field: string };

const referencesIn = searchFor((marks) => tablesNamedBy(marks).length > 0);

/** The rows that a value names, at any depth. A reference that may be to several tables is listed for each. */
export const rowsNamedIn = (schema: z.ZodType | undefined, value: unknown): RowRef[] =>
  referencesIn(schema, value).flatMap(({ text: id, marks, field }) =>
    tablesNamedBy(marks).map((table) => ({ table, id, field })),
  );
