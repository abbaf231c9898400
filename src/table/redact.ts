import { z } from 'zod';
import { type Audience, audienceOf, namedAs } from '../engine/audience.ts';
import { innerOf, isCharacterRef, oncePerSchema, optionFor } from '../engine/schema-marks.ts';
import type { CharacterId } from '../engine/state.ts';

/** What a seat can make out. */
export type Eyes = {
  /** The id that it knows someone by, or nothing if they are out of its sight. */
  idFor(id: CharacterId): CharacterId | undefined;
  isVeiled(id: CharacterId): boolean;
  /** The id of a nameless figure, for someone who is felt but not seen. */
  figureFor?(id: CharacterId): CharacterId;
};

type Place = {
  readonly eyes: Eyes;
  /** Whom the nearest enclosing object is about. */
  readonly about: readonly CharacterId[];
  /** What stands at the same place in a blank campaign or a typical foe. */
  readonly blank?: unknown;
};

/** The value can't be told without naming someone out of sight. */
const GONE = Symbol('gone');

type Redactor = (value: never, place: Place) => unknown;
type Named = Readonly<Record<string, unknown>>;

const OPEN: Audience = { sees: 'everyone', sets: 'gm' };
const SECRET: Audience = { sees: 'gm', sets: 'gm' };

const apply = (redactor: Redactor | undefined, value: unknown, place: Place): unknown =>
  redactor && value !== undefined && value !== null ? redactor(value as never, place) : value;

/** What a field becomes when the one whom it names is gone. */
const emptied = (field: z.ZodType): unknown =>
  field.safeParse(null).success ? null : field.safeParse(undefined).success ? undefined : GONE;

function objectRedactor(schema: z.ZodObject): Redactor | undefined {
  const shape = Object.entries<z.ZodType>(schema.shape);
  // Only the rulebook, which is the tables and the options, has no audiences at all.
  const unsaid = shape.some(([, field]) => audienceOf(field)) ? SECRET : OPEN;
  const members = shape.map(([name, field]) => {
    const audience = audienceOf(field) ?? unsaid;
    const redactor = audience.sees === 'gm' ? undefined : redactorOf(field);
    return { name, field, audience, redactor };
  });
  if (members.every(({ audience, redactor }) => audience.sees === 'everyone' && !redactor)) return undefined;

  return (value: Named, { eyes, about: around, blank }) => {
    const usual = (blank ?? {}) as Named;
    const isInSight = (id: CharacterId): boolean => eyes.idFor(id) !== undefined;
    const subjects = namedAs('subject', schema, value);
    const concerned = subjects.length > 0 ? subjects : around;
    const ends = [...concerned, ...namedAs('touch', schema, value)];
    if (ends.length > 0 && !ends.some(isInSight)) return GONE;
    const about = concerned.filter(isInSight);
    const isVeiled = about.length > 0 && about.every((id) => eyes.isVeiled(id));
    const seen: Record<string, unknown> = {};
    for (const { name, field, audience, redactor } of members) {
      const { sees, role, instead = usual[name] } = audience;
      const isKept = sees === 'everyone' || (sees === 'party' && !isVeiled);
      let told = isKept ? apply(redactor, value[name], { eyes, about, blank: usual[name] }) : instead;
      if (told === GONE && role === 'touch') told = eyes.figureFor?.(value[name] as CharacterId) ?? GONE;
      if (told === GONE && role !== 'subject') told = emptied(field);
      if (told === GONE) return GONE;
      if (told !== undefined) seen[name] = told;
    }
    return seen;
  };
}

function listRedactor({ element }: z.ZodArray): Redactor | undefined {
  const redactor = redactorOf(element);
  if (!redactor) return undefined;
  return (items: unknown[], { eyes, about }) =>
    items.map((item) => apply(redactor, item, { eyes, about })).filter((item) => item !== GONE);
}

function recordRedactor({ keyType, valueType }: z.ZodRecord): Redactor | undefined {
  const redactors = [redactorOf(keyType), redactorOf(valueType)];
  if (!redactors.some(Boolean)) return undefined;
  return (record: Named, { eyes, about }) =>
    Object.fromEntries(
      Object.entries(record)
        .map((entry) => entry.map((half, at) => apply(redactors[at], half, { eyes, about })))
        .filter((entry) => !entry.includes(GONE)),
    );
}

function unionRedactor(schema: z.ZodUnion): Redactor | undefined {
  if (!schema.options.some(redactorOf)) return undefined;
  return (value, place) => {
    const option = optionFor(schema, value);
    return option ? apply(redactorOf(option), value, place) : GONE;
  };
}

function compile(schema: z.core.$ZodType): Redactor | undefined {
  if (schema instanceof z.ZodObject) return objectRedactor(schema);
  if (schema instanceof z.ZodArray) return listRedactor(schema);
  if (schema instanceof z.ZodRecord) return recordRedactor(schema);
  if (schema instanceof z.ZodUnion) return unionRedactor(schema);
  if (isCharacterRef(schema)) return (id: CharacterId, { eyes }) => eyes.idFor(id) ?? GONE;
  const inner = innerOf(schema);
  return inner && redactorOf(inner);
}

/** Nothing, for a schema that has nothing to keep from anyone. Its values are then shared, not copied. */
const redactorOf = oncePerSchema(compile);

/**
 * A value as a seat may know it, by the audiences in its schema: secrets are taken from `blank` instead, and whoever
 * is out of sight is left out. There is no result if it can't be told without them.
 */
export function redact<T>(schema: z.ZodType, value: T, eyes: Eyes, blank?: T): T | undefined {
  const seen = apply(redactorOf(schema), value, { eyes, about: [], blank });
  return seen === GONE ? undefined : (seen as T);
}
