import { z } from 'zod';
import { wrappedBy } from './audience.ts';

// Schemas mark what their texts stand for: a character, a row or a picture. This is how those are found in a value.

type Schema = z.core.$ZodType;

export const marksOn = (schema: Schema): z.core.GlobalMeta => z.globalRegistry.get(schema) ?? {};

export const isCharacterRef = (schema: Schema): boolean => marksOn(schema)['refersTo'] === 'cast';

/** The tables that a `rowRef` may name a row of. Any other schema has none. */
export const tablesNamedBy = ({ refersTo }: z.core.GlobalMeta): string[] =>
  typeof refersTo === 'string' && refersTo !== 'cast' ? refersTo.split(' ') : [];

/** The schema that this one only wraps or transforms. */
export const innerOf = (schema: Schema): Schema | undefined =>
  schema instanceof z.ZodPipe ? schema.in : wrappedBy(schema);

export const optionFor = ({ options }: z.ZodUnion, value: unknown): Schema | undefined =>
  options.find((option) => z.safeParse(option, value).success);

export function oncePerSchema<T>(compile: (schema: Schema) => T): (schema: Schema) => T {
  const compiled = new WeakMap<Schema, T>();
  return (schema) => {
    if (!compiled.has(schema)) compiled.set(schema, compile(schema));
    return compiled.get(schema) as T;
  };
}

/** `field` is the name that the text stands under. */
export type Marked = { readonly text: string; readonly marks: z.core.GlobalMeta; readonly field: string };

type Finder = (value: never, field: string, found: Marked[]) => void;

function follow(finder: Finder | undefined, value: unknown, field: string, found: Marked[]): void {
  if (value !== undefined && value !== null) finder?.(value as never, field, found);
}

/** Gives a search for the texts with such marks, at any depth. It doesn't look where the schema has none. */
export function searchFor(
  isWanted: (marks: z.core.GlobalMeta) => boolean,
): (schema: Schema | undefined, value: unknown) => Marked[] {
  const finderOf = oncePerSchema(compile);

  function compile(schema: Schema): Finder | undefined {
    const marks = marksOn(schema);
    if (isWanted(marks)) return (text: string, field, found) => found.push({ text, marks, field });
    if (schema instanceof z.ZodObject) {
      const members = Object.entries<Schema>(schema.shape).filter(([, member]) => finderOf(member));
      if (members.length === 0) return undefined;
      return (value: Record<string, unknown>, _field, found) => {
        for (const [name, member] of members) follow(finderOf(member), value[name], name, found);
      };
    }
    if (schema instanceof z.ZodArray) {
      const finder = finderOf(schema.element);
      return (
        finder && ((items: unknown[], ...rest) => items.forEach((item) => follow(finder, item, ...rest)))
      );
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
        const option = optionFor(schema, value);
        follow(option && finderOf(option), value, ...rest);
      };
    }
    const inner = innerOf(schema);
    return inner && finderOf(inner);
  }

  return (schema, value) => {
    const found: Marked[] = [];
    follow(schema && finderOf(schema), value, '', found);
    return found;
  };
}
