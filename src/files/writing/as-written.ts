import { same } from '../../engine/same.ts';
import { branchesOf, isNumeric, mainField, type Shape, tagsOf } from '../reading/shape.ts';

export type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function fits(shape: Shape, value: unknown): boolean {
  if (shape.enum) return shape.enum.some((each) => each === value);
  if (value === null) return shape.type === 'null';
  if (Array.isArray(value)) return shape.type === 'array';
  if (typeof value === 'number') return isNumeric(shape);
  if (!isFields(value)) return shape.type === typeof value;
  return shape.type === 'object' && tagsOf(shape).every(([tag, field]) => fits(field, value[tag]));
}

export const branchFor = (shape: Shape, value: unknown): Shape =>
  branchesOf(shape).find((branch) => fits(branch, value)) ?? {};

/** Hears of each reference, and gives what to write for it. */
export type Spell = (id: string, refersTo: string) => string;

/** The reader's way back: a value as a file has it, flat and without what the defaults say anyway. */
export function asWritten(union: Shape, value: unknown, spell: Spell): unknown {
  const shape = branchFor(union, value);
  if (typeof value === 'string') return shape.refersTo === undefined ? value : spell(value, shape.refersTo);
  if (Array.isArray(value)) return value.map((item) => asWritten(shape.items ?? {}, item, spell));
  if (!isFields(value) || shape.type !== 'object') return value;
  const { properties, propertyNames = {}, additionalProperties, groups } = shape;
  if (!properties)
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        asWritten(propertyNames, key, spell),
        asWritten(additionalProperties || {}, item, spell),
      ]),
    );
  const flat = groups ? { ...value, ...(value['sheet'] as Fields), ...(value['status'] as Fields) } : value;
  const entries = Object.entries(properties).flatMap(([field, inner]) =>
    flat[field] === undefined || same(flat[field], inner.default)
      ? []
      : [[field, asWritten(inner, flat[field], spell)] as const],
  );
  const main = isNumeric(union) ? mainField(shape) : undefined;
  const isBare = main !== undefined && entries.every(([field]) => field === main) && flat[main] !== undefined;
  return isBare ? flat[main] : Object.fromEntries(entries);
}
