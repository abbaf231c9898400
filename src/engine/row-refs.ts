import { z } from 'zod';
import { wrappedBy } from './audience.ts';

/** Hears of one reference. `field` is the name that it stands under. */
type Hear = (table: string, id: string, field: string) => void;

type Finder = (value: never, hear: Hear, field: string) => void;

function follow(finder: Finder | undefined, value: unknown, hear: Hear, field: string): void {
  if (value !== undefined && value !== null) finder?.(value as never, hear, field);
}

function compile(schema: z.core.$ZodType): Finder | undefined {
  if (schema instanceof z.ZodObject) {
    const members = Object.entries<z.ZodType>(schema.shape).filter(([, field]) => finderOf(field));
    if (members.length === 0) return undefined;
    return (value: Record<string, unknown>, hear) => {
      for (const [name, field] of members) follow(finderOf(field), value[name], hear, name);
    };
  }
  if (schema instanceof z.ZodArray) {
    const finder = finderOf(schema.element);
    return finder && ((items: unknown[], ...rest) => items.forEach((item) => follow(finder, item, ...rest)));
  }
  if (schema instanceof z.ZodRecord) {
    const finders = [finderOf(schema.keyType), finderOf(schema.valueType)];
    if (!finders.some(Boolean)) return undefined;
    return (record: object, ...rest) => {
      for (const entry of Object.entries(record))
        entry.forEach((half, at) => follow(finders[at], half, ...rest));
    };
  }
  if (schema instanceof z.ZodUnion) {
    if (!schema.options.some(finderOf)) return undefined;
    return (value, ...rest) => {
      const option = schema.options.find((each) => z.safeParse(each, value).success);
      follow(option && finderOf(option), value, ...rest);
    };
  }
  const refersTo = z.globalRegistry.get(schema)?.['refersTo'];
  if (typeof refersTo === 'string' && refersTo !== 'cast') {
    const tables = refersTo.split(' ');
    return (id: string, hear, field) => tables.forEach((table) => hear(table, id, field));
  }
  const inner = schema instanceof z.ZodPipe ? schema.in : wrappedBy(schema);
  return inner && finderOf(inner);
}

const compiled = new WeakMap<z.core.$ZodType, Finder | undefined>();

/** Nothing, for a schema with no `rowRef` in it. */
function finderOf(schema: z.core.$ZodType): Finder | undefined {
  if (!compiled.has(schema)) compiled.set(schema, compile(schema));
  return compiled.get(schema);
}

export type RowRef = { readonly table: string; readonly id: string; readonly field: string };

/** The rows that a value names, at any depth. A reference that may be to several tables is listed for each. */
export function rowsNamedIn(schema: z.ZodType | undefined, value: unknown): RowRef[] {
  const found: RowRef[] = [];
  follow(schema && finderOf(schema), value, (table, id, field) => found.push({ table, id, field }), '');
  return found;
}
