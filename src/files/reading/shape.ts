import { z } from 'zod';
import type { Scalar } from './tree.ts';

/** The part of JSON Schema that our zod schemas come to. Files are read and written by walking it. */
export type Shape = {
  readonly type?: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object';
  readonly anyOf?: readonly Shape[];
  readonly enum?: readonly Scalar[];
  readonly default?: unknown;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  /** `dice`, `point`, or `moment` for a reading of the campaign's clock. */
  readonly format?: string;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Shape;
  readonly additionalProperties?: Shape | false;
  /** `cast`, or the names of tables with spaces between. */
  readonly refersTo?: string;
  /** A character's fields lie flat in a file. These are the ones that the engine keeps in `sheet` and `status`. */
  readonly groups?: Readonly<Record<'sheet' | 'status', readonly string[]>>;
};

type Raw = Omit<
  Shape,
  'type' | 'anyOf' | 'items' | 'properties' | 'propertyNames' | 'additionalProperties'
> & {
  readonly $schema?: string;
  readonly readOnly?: boolean;
  readonly type?: Shape['type'] | NonNullable<Shape['type']>[];
  readonly const?: Scalar;
  readonly anyOf?: Raw[];
  readonly oneOf?: Raw[];
  readonly items?: Raw | false;
  readonly prefixItems?: Raw[];
  readonly properties?: Record<string, Raw>;
  readonly propertyNames?: Raw;
  readonly additionalProperties?: Raw | false;
};

export const mapValues = <A, B>(
  record: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

function flattenRecruit(shape: Shape): Shape {
  const { sheet, status, ...profile } = shape.properties ?? {};
  if (!sheet?.properties || !status?.properties) return shape;
  return {
    ...shape,
    properties: { ...profile, ...sheet.properties, ...status.properties },
    required: [...(shape.required ?? []).filter((field) => field in profile), ...(sheet.required ?? [])],
    groups: { sheet: Object.keys(sheet.properties), status: Object.keys(status.properties) },
  };
}

/** JSON Schema has several ways to say "one of these". This leaves `anyOf` and `enum`. */
function simplify(raw: Raw): Shape {
  const {
    $schema: _,
    readOnly: _readOnly,
    type,
    const: constant,
    anyOf,
    oneOf,
    items,
    prefixItems,
    ...rest
  } = raw;
  const { properties, propertyNames, additionalProperties, ...plain } = rest;
  if (Array.isArray(type)) {
    const { default: fallback, ...branch } = raw;
    const branches = type.map((each) =>
      simplify(each === 'null' ? { type: each } : { ...branch, type: each }),
    );
    return { anyOf: branches, ...(fallback !== undefined && { default: fallback }) };
  }
  const branches = (anyOf ?? oneOf)?.map(simplify).flatMap((branch) => branch.anyOf ?? branch);
  const item = isPoint(plain) ? prefixItems?.[0] : prefixItems ? { anyOf: prefixItems } : items;
  return flattenRecruit({
    ...(type && { type }),
    ...plain,
    ...(constant !== undefined && { enum: [constant] }),
    ...(branches && { anyOf: branches }),
    ...(item && { items: simplify(item) }),
    ...(properties && { properties: mapValues(properties, simplify) }),
    ...(propertyNames && { propertyNames: simplify(propertyNames) }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && simplify(additionalProperties),
    }),
  });
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape =
    shapes.get(schema) ?? simplify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Raw);
  shapes.set(schema, shape);
  return shape;
}

/** For a first look at a file: an object of which only these fields are read, and the rest pass as they are. */
export const focusedOn = (shape: Shape, fields: readonly string[]): Shape => ({
  ...shape,
  properties: mapValues(shape.properties ?? {}, (inner, field) => (fields.includes(field) ? inner : {})),
});

export const isPoint = ({ format }: Shape): boolean => format === 'point';

export const isItem = ({ properties = {} }: Shape): boolean =>
  properties['kind']?.refersTo === 'items' && 'name' in properties;

export const branchesOf = (shape: Shape): readonly Shape[] => shape.anyOf ?? [shape];

export const isNumeric = (shape: Shape): boolean =>
  branchesOf(shape).some(({ type }) => type === 'integer' || type === 'number');

export const hasType = (shape: Shape, type: Shape['type']): boolean =>
  branchesOf(shape).some((branch) => branch.type === type);

/** The field that a bare number stands for, such as a skill's level. Among many numbers there is none. */
export function mainField({ properties = {} }: Shape): string | undefined {
  const numeric = Object.keys(properties).filter((field) => isNumeric(properties[field] ?? {}));
  return numeric.length <= 3 ? numeric[0] : undefined;
}

/** The field that bare words stand for, such as the kind of a piece of armour. */
export const titleField = ({ properties = {} }: Shape): string | undefined =>
  Object.keys(properties)
    .slice(0, 1)
    .find((field) => hasType(properties[field] ?? {}, 'string'));

/** The fields that tell the branches of a union apart, such as `do`. */
export const tagsOf = ({ properties = {} }: Shape): [string, Shape][] =>
  Object.entries(properties).filter(([, field]) => field.enum?.length === 1);

export function mentionsCast(shape: Shape | false | undefined): boolean {
  if (!shape) return false;
  const { refersTo, anyOf = [], items, properties = {}, propertyNames, additionalProperties } = shape;
  const parts = [...anyOf, items, ...Object.values(properties), propertyNames, additionalProperties];
  return refersTo === 'cast' || parts.some(mentionsCast);
}
