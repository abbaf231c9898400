import { z } from 'zod';
import { innerOf, marksOn, optionFor, tablesNamedBy } from '../../engine/schema-marks.ts';

/** Gives what a string becomes, by the marks on its schema. With `undefined`, its field is left out. */
type Change = (text: string, marks: z.core.GlobalMeta) => string | undefined;

function changed(schema: z.core.$ZodType | undefined, value: unknown, change: Change): unknown {
  if (!schema || value === null || value === undefined) return value;
  const marks = marksOn(schema);
  if (typeof value === 'string' && (marks['refersTo'] ?? marks['format'])) return change(value, marks);
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).map((item) => changed(schema.element, item, change));
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord) {
    const entries = Object.entries(value).map(([key, inner]) =>
      schema instanceof z.ZodObject
        ? [key, changed(schema.shape[key], inner, change)]
        : [changed(schema.keyType, key, change), changed(schema.valueType, inner, change)],
    );
    return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
  }
  if (schema instanceof z.ZodUnion) return changed(optionFor(schema, value), value, change);
  return changed(innerOf(schema), value, change);
}

/** A value that names other rows. `idFor` hears of each reference, and gives the id that takes its place. */
export const repointed = <T>(
  schema: z.ZodType | undefined,
  value: T,
  idFor: (table: string, id: string) => string,
): T =>
  changed(
    schema,
    value,
    (id, marks) =>
      tablesNamedBy(marks)
        .map((table) => idFor(table, id))
        .find((other) => other !== id) ?? id,
  ) as T;

export const withoutPictures = <T>(schema: z.ZodType, value: T, ids: ReadonlySet<string>): T =>
  changed(schema, value, (id, { format }) => (format === 'picture' && ids.has(id) ? undefined : id)) as T;
