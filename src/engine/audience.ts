import { z } from 'zod';

/** Who may see a field and who may set it. Inside another field, the narrower of the two holds. */
export type Audience = {
  /** `party`: players see it of heroes, and not of foes. */
  readonly sees: 'everyone' | 'party' | 'gm';
  /**
   * `player`: also whoever holds the character. `board`: as `player`, but only where the board can't measure it.
   * `keeper`: as `player`, but only where the GM lets players keep their sheets. `fields`: as each field inside says.
   * Rules change what they must, whoever gave the command.
   */
  readonly sets: 'player' | 'gm' | 'board' | 'keeper' | 'fields';
  /** `subject`: it names those whom the fields beside it are about. `touch`: one end of a link that can be felt. */
  readonly role?: 'subject' | 'touch';
  /** What those who may not see it get, where a blank campaign or a typical foe has nothing in its place. */
  readonly instead?: unknown;
};

type Marked = { readonly audience: Audience };

/** A schema that says who it is for. */
export type Field = z.ZodType & (Marked | { unwrap(): Marked });

export type Fields = z.ZodObject<Readonly<Record<string, Field>>>;

/** The names of the fields inside a schema that don't say who they are for. */
type Silent<S> = S extends Marked
  ? never
  : S extends z.ZodObject<infer Shape>
    ? { [Name in keyof Shape]: Shape[Name] extends Field ? never : Name }[keyof Shape]
    : S extends { unwrap(): infer Inner } | { valueType: infer Inner }
      ? Silent<Inner>
      : S extends z.ZodUnion<infer Options>
        ? Silent<Options[number]>
        : never;

type Complete<S> = [Silent<S>] extends [never] ? unknown : { needsAnAudience: Silent<S> };

const mark = <S extends z.ZodType>(schema: S, audience: Audience): S & Marked =>
  Object.assign(schema.clone(), { audience });

const marker =
  (audience: Audience) =>
  <S extends z.ZodType>(schema: S & Complete<S>, instead?: z.output<S>): S & Marked =>
    mark<S>(schema, { ...audience, instead });

/** Everyone sees it, and the GM sets it. */
export const open = marker({ sees: 'everyone', sets: 'gm' });

/** Players see a hero's and not a foe's, and the GM sets it. */
export const veiled = marker({ sees: 'party', sets: 'gm' });

/** Everyone sees it, and a player may set it. */
export const declared = marker({ sees: 'everyone', sets: 'player' });

/** Everyone sees it. A player may set it unless the board measures it, and then only the GM may overrule that. */
export const measured = marker({ sees: 'everyone', sets: 'board' });

/** Players see a hero's and not a foe's, and a player may set it. */
export const own = marker({ sees: 'party', sets: 'player' });

/** As `veiled`, but a player may set it too where the GM lets players keep their sheets. */
export const kept = marker({ sees: 'party', sets: 'keeper' });

/** As `kept`, but everyone sees it. */
export const keptOpenly = marker({ sees: 'everyone', sets: 'keeper' });

/** Some fields of an object, in a command. A player may give those that are a player's to set. */
export const byField = marker({ sees: 'everyone', sets: 'fields' });

/** Whom its object is about. That decides what is veiled there, and the object goes if they are hidden. */
export const subject = marker({ sees: 'everyone', sets: 'gm', role: 'subject' });

/** The subject of a command that their player may give. */
export const actor = marker({ sees: 'everyone', sets: 'player', role: 'subject' });

/** Someone in bodily contact with another. If they are hidden, players get a nameless figure in their place. */
export const touching = marker({ sees: 'everyone', sets: 'gm', role: 'touch' });

/** The GM's alone, with all that is inside it. */
export const secret = <S extends z.ZodType>(schema: S, instead?: z.output<S>): S & Marked =>
  mark(schema, { sees: 'gm', sets: 'gm', instead });

/** An object of the state or of a command. A field that doesn't say who it is for doesn't compile. */
export const fields = <Shape extends Record<string, Field>>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> => z.strictObject(shape) as z.ZodObject<Shape, z.core.$strict>;

export const command = <Name extends string, Shape extends Record<string, Field>>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name> & Marked } & Shape, z.core.$strict> =>
  fields({ do: mark(z.literal(name), { sees: 'everyone', sets: 'player' }), ...shape });

/** The schema that this one only makes optional, nullable or gives a default. */
export const wrappedBy = (schema: z.core.$ZodType): z.core.$ZodType | undefined =>
  (schema._zod.def as { innerType?: z.core.$ZodType }).innerType;

export function audienceOf(schema: z.core.$ZodType | undefined): Audience | undefined {
  return schema && ((schema as Partial<Marked>).audience ?? audienceOf(wrappedBy(schema)));
}

/** Any of its fields, with their audiences. `partial` would fill in those that have a default. */
export function someOf({ shape }: z.ZodObject): z.ZodObject {
  const optional = (field: z.ZodType): z.ZodType => {
    const audience = audienceOf(field);
    const bare = z.optional(field instanceof z.ZodDefault ? field.unwrap() : field);
    return audience ? mark(bare, audience) : bare;
  };
  return z.strictObject(
    Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, optional(field)])),
  );
}

/** The characters that an object's fields name in this role. */
export function namedAs(role: Audience['role'], { shape }: z.ZodObject, value: object): string[] {
  return Object.entries(value).flatMap(([name, ids]: [string, string | string[] | null | undefined]) =>
    audienceOf(shape[name])?.role === role ? (ids ?? []) : [],
  );
}
