import { z } from 'zod';
import { wrappedBy } from './audience.ts';

/** The SHA-256 of a picture's bytes. They are stored apart from the state. */
export const pictureRef = z
  .string()
  .regex(/^[\da-f]{64}$/)
  .meta({ format: 'picture' });

type Schema = z.core.$ZodType;

/** The schemas of what a value holds, each with the way to its values. */
function partsOf(schema: Schema): [Schema, (value: never) => unknown[]][] {
  if (schema instanceof z.ZodObject)
    return Object.entries<Schema>(schema.shape).map(([name, field]) => [field, (value) => [value[name]]]);
  if (schema instanceof z.ZodArray) return [[schema.element, Object.values]];
  if (schema instanceof z.ZodRecord) return [[schema.valueType, Object.values]];
  if (schema instanceof z.ZodUnion)
    return schema.options.map((option) => [
      option,
      (value) => (z.safeParse(option, value).success ? [value] : []),
    ]);
  const inner = schema instanceof z.ZodPipe ? schema.in : wrappedBy(schema);
  return inner ? [[inner, (value) => [value]]] : [];
}

type Finder = (value: unknown) => string[];

function compile(schema: Schema): Finder | undefined {
  if (z.globalRegistry.get(schema)?.['format'] === 'picture') return (id) => [id as string];
  const finders = partsOf(schema).flatMap(([part, valuesIn]): Finder[] => {
    const find = finderOf(part);
    const inEach: Finder = (value) => (value === undefined || value === null || !find ? [] : find(value));
    return find ? [(value) => valuesIn(value as never).flatMap(inEach)] : [];
  });
  return finders.length > 0 ? (value) => finders.flatMap((find) => find(value)) : undefined;
}

const compiled = new WeakMap<Schema, Finder | undefined>();

function finderOf(schema: Schema): Finder | undefined {
  if (!compiled.has(schema)) compiled.set(schema, compile(schema));
  return compiled.get(schema);
}

/** The pictures that a value names in fields marked with `pictureRef`. Text that merely looks like an id is not one. */
export const picturesIn = (schema: z.ZodType, value: unknown): Set<string> =>
  new Set(finderOf(schema)?.(value));
