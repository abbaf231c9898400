// oxlint-disable typescript/explicit-module-boundary-types -- the types in types.ts are inferred from what these return
import { z } from 'zod';
import { fields, type Fields, open, secret, wrappedBy } from '../audience.ts';
import { item, money } from '../belongings/schema.ts';
import { boardSchema } from '../board/schema.ts';
import { LIMITS } from '../limits.ts';
import { pictureRef } from '../pictures.ts';
import { isCharacterRef } from '../schema-marks.ts';
import { hasUniqueIds, identifier, longText, shortText } from '../schema-parts.ts';
import { slot } from '../slot.ts';
import { COLOURS, EMBLEMS } from '../terms.ts';
import { CUE_TARGETS, OPENINGS, SCENERIES } from './terms.ts';

const withIds = <Thing extends z.ZodType<{ id: string }>>(thing: Thing, most: number) =>
  z.array(thing).max(most).refine(hasUniqueIds, 'problem.repeated-id');

/** A picture of one's own goes before one of ours. */
const pictured = { picture: open(pictureRef.optional()), scenery: open(z.enum(SCENERIES).optional()) };

/** Somebody to talk to. They have no sheet and are not in the cast, so no rule can reach them. */
export const personSchema = fields({
  id: open(identifier),
  name: open(shortText),
  emblem: open(z.enum(EMBLEMS)),
  colour: open(z.enum(COLOURS)),
  photo: open(pictureRef.optional()),
  notes: secret(longText.optional()),
});

export const handoutSchema = fields({
  id: open(identifier),
  name: open(shortText),
  text: open(longText.optional()),
  ...pictured,
});

/** The prepared thing that it is a copy of. Its own id is made afresh, since a prepared one may tell too much. */
const from = secret(z.strictObject({ adventure: identifier, scene: identifier, id: identifier }).optional());

export const presentPerson = personSchema.extend({ from });
export const givenHandout = handoutSchema.extend({ from });

/** The one thing that players are looking at: the scene's text, or one of `State.people` or `State.handouts`. */
const spotlightSchema = fields({
  kind: open(z.enum(['text', 'person', 'handout'])),
  id: open(identifier.optional()),
});

const ids = z.array(identifier).max(LIMITS.cast);

/** What has been used in a scene that the group has been to. */
export const visitSchema = z.strictObject({
  scene: identifier,
  read: z.literal(true).optional(),
  met: ids.optional(),
  fought: z.literal(true).optional(),
  looted: z.literal(true).optional(),
  /** The latest is last. Only a cue that can fail says who passed and who didn't. */
  cues: z
    .array(
      z.strictObject({
        id: identifier,
        passed: ids.optional(),
        failed: ids.optional(),
        /** The successes of the tries before this one, if there were any tries. */
        earlier: z.int().min(0).optional(),
      }),
    )
    .max(LIMITS.prepared)
    .optional(),
});

export const bookmarkSchema = z.strictObject({
  adventure: identifier,
  scene: identifier.optional(),
  /** The latest is last. */
  visits: z
    .array(visitSchema)
    .max(LIMITS.scenes + 1)
    .optional(),
  /** What the scene has brought to the table, and will take away. */
  foes: ids.optional(),
  board: z.literal(true).optional(),
});

/** What players have been shown of the scene. It is a copy, so the adventure itself is never sent to them. */
const shownSchema = fields({
  name: open(shortText),
  text: open(longText.optional()),
  ...pictured,
});

/** A game's command without the characters that it names, which are filled in when it is played. */
export type Order = { readonly do: string; readonly [field: string]: unknown };

function namesCharacters(field: z.core.$ZodType): boolean {
  if (field instanceof z.ZodObject) return Object.values<z.ZodType>(field.shape).some(namesCharacters);
  const inner = field instanceof z.ZodArray ? field.element : wrappedBy(field);
  return inner ? namesCharacters(inner) : isCharacterRef(field);
}

export function orderSchema(commands: readonly Fields[], cued: readonly string[]): z.ZodType<Order> {
  const orders = commands
    .filter(({ shape }) => cued.some((name) => shape['do']?.safeParse(name).success))
    .map(({ shape }) =>
      z.strictObject(
        Object.fromEntries(Object.entries(shape).filter(([, field]) => !namesCharacters(field))),
      ),
    );
  return z.discriminatedUnion('do', orders as [z.ZodObject]) as z.ZodType as z.ZodType<Order>;
}

export type AdventureParts = { readonly recruit: z.ZodType; readonly order: z.ZodType<Order> };

/** A prepared check, hazard or rest. Its texts are read aloud: before it, and after a check by how it went. */
const cueSchema = ({ order }: AdventureParts) =>
  z.strictObject({
    id: identifier,
    name: shortText,
    text: longText.optional(),
    passed: longText.optional(),
    failed: longText.optional(),
    for: z.enum(CUE_TARGETS).default('everyone'),
    order: slot('order', order),
  });

/** Its texts are Markdown. */
export const adventureSceneSchema = (parts: AdventureParts) =>
  z.strictObject({
    id: identifier,
    name: shortText,
    /** To read aloud. */
    text: longText.optional(),
    notes: longText.optional(),
    /** What happens here, as plain text for "last time…". */
    recap: longText.optional(),
    ...pictured,
    people: withIds(personSchema, LIMITS.prepared).optional(),
    encounter: z
      .strictObject({
        cast: z.array(slot('recruit', parts.recruit)).max(LIMITS.cast),
        board: boardSchema.optional(),
        opening: z.enum(OPENINGS).default('fight'),
        /** The id of a check among the cues. Those who passed it aren't ambushed, and one failure spoils a surprise. */
        check: identifier.optional(),
        /** The id of a check that makes it needless once anyone has passed, such as talking the foes round. */
        unless: identifier.optional(),
      })
      .optional(),
    cues: withIds(cueSchema(parts), LIMITS.prepared).optional(),
    handouts: withIds(handoutSchema, LIMITS.prepared).optional(),
    loot: z
      .strictObject({ cash: money.optional(), items: z.array(item).max(LIMITS.items).optional() })
      .optional(),
  });

export const adventureSchema = (parts: AdventureParts) =>
  z.strictObject({
    id: identifier,
    name: shortText,
    /** For the GM: what it is about, and what is really going on. */
    notes: longText.optional(),
    ...pictured,
    scenes: withIds(adventureSceneSchema(parts), LIMITS.scenes),
  });

/** A campaign's fields for its adventures. */
export const adventureFields = (parts: AdventureParts) => ({
  adventures: secret(withIds(adventureSchema(parts), LIMITS.adventures).optional()),
  /** Where the group is. There is no `scene` before the first. */
  bookmark: secret(bookmarkSchema.optional()),
  /** Those of the adventures that were closed, for when they are opened again. */
  oldBookmarks: secret(z.array(bookmarkSchema).max(LIMITS.adventures).optional()),
  shown: open(shownSchema.optional()),
  spotlight: open(spotlightSchema.optional()),
  /** Those who are here now. */
  people: open(withIds(presentPerson, LIMITS.cast).optional()),
  /** Those that players have been given. */
  handouts: open(withIds(givenHandout, LIMITS.shelf).optional()),
});
