import { z } from 'zod';

export type Range = { readonly min: number; readonly max: number };

/** What a schema allows of a number, or of the length of a list or a text, so that an editor allows the same. */
export function rangeOf(schema: z.core.$ZodType): Range {
  const { minimum, maximum, maxItems, maxLength } = z.toJSONSchema(schema, { io: 'input' });
  return { min: minimum ?? 0, max: maximum ?? maxItems ?? maxLength ?? Infinity };
}

export function rangesOf<Shape extends z.ZodRawShape>({
  shape,
}: {
  readonly shape: Shape;
}): Record<keyof Shape, Range> {
  const ranges = Object.entries(shape).map(([field, schema]) => [field, rangeOf(schema)]);
  return Object.fromEntries(ranges) as Record<keyof Shape, Range>;
}
