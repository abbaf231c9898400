// oxlint-disable typescript/explicit-module-boundary-types -- the types in state.ts are inferred from what these return
import { z } from 'zod';
import { adventureFields, type AdventureParts } from './adventures/schema.ts';
import {
  declared,
  fields,
  type Fields,
  kept,
  keptOpenly,
  open,
  own,
  secret,
  someOf,
  subject,
  veiled,
} from './audience.ts';
import { item, money } from './belongings/schema.ts';
import { boardSchema, point } from './board/schema.ts';
import { eveningsField } from './endings/schema.ts';
import { LIMITS } from './limits.ts';
import { pictureRef } from './pictures.ts';
import {
  hasUniqueIds,
  identifier,
  longText,
  namedModifiers,
  rowRef,
  shortText,
  whole,
} from './schema-parts.ts';
import { slot } from './slot.ts';
import { COLOURS, EMBLEMS, PACES, TACTICS } from './terms.ts';

/** What a character has in any game. */
export const profileSchema = fields({
  name: keptOpenly(shortText),
  side: open(shortText),
  emblem: declared(z.enum(EMBLEMS)),
  colour: declared(z.enum(COLOURS)),
  /** It is shown in place of the emblem. A player may set only one that their seat has uploaded. */
  photo: declared(pictureRef.optional()),
  notes: secret(longText),
  hidden: open(z.boolean()),
  rolls: own(z.enum(['app', 'hand'])),
  tactics: veiled(z.enum(TACTICS)),
  /** Whether a person makes this character's choices at the table. If not, the tactic does. */
  asked: veiled(z.boolean()),
  /** Their side may lose heart without them. */
  leader: secret(z.boolean().optional()),
  /** The GM plays this foe's turns, also while the others play themselves. */
  takenOver: secret(z.boolean().optional()),
  powers: kept(z.array(rowRef('powers')).max(LIMITS.powers).optional()),
  /** Replaced whole. */
  items: kept(z.array(item).max(LIMITS.items).optional()),
  /** Money that is counted. */
  cash: kept(money.optional()),
  /** The player's own. `notes` are the GM's. */
  ownNotes: own(longText.optional()),
  /** The role's name, for a hero whose sheet began as our suggestion. */
  suggestedAs: veiled(shortText.optional()),
});

export const settingsSchema = fields({
  /** The GM confirms a hero's death or lasting injury before anyone sees it. */
  gentle: open(z.boolean()),
  odds: open(z.boolean()),
  foeHealth: open(z.enum(['numbers', 'words', 'nothing'])),
  /** Players may edit their heroes' whole sheets, and not only their notes and belongings. */
  ownSheets: open(z.boolean().optional()),
  /** The foes play themselves in every round, and the next one begins by itself. */
  autoplay: secret(z.boolean().optional()),
  pace: secret(z.enum(PACES).optional()),
});

type Sheets = { readonly sheet: Fields; readonly status: Fields };

export const characterSchema = ({ sheet, status }: Sheets) =>
  fields({
    ...profileSchema.shape,
    id: subject(identifier),
    /** Replaced whole and never changed in place, so that copies of a state can share it. */
    sheet: open(slot('sheet', sheet)),
    status: open(slot('status', status)),
    /** On the board. Replaced whole. */
    at: open(point.optional()),
    /** They are hidden by a veil, and not by the GM. */
    underVeil: secret(z.literal(true).optional()),
  });

/** A character, or several alike, not yet in the cast. */
export const recruitSchema = ({ sheet, status }: Sheets) =>
  profileSchema.partial().extend({
    name: shortText,
    id: identifier.optional(),
    count: whole(1, LIMITS.cast).optional(),
    sheet: slot('sheet', sheet),
    status: slot('someStatus', status.partial()).optional(),
    /** With `count`, the first stands here and the others near it. */
    at: point.optional(),
  });

export const recruitsSchema = (recruit: z.ZodType) =>
  z.array(slot('recruit', recruit)).min(1).max(LIMITS.cast);

export const encounterSchema = (recruit: z.ZodType) =>
  z.strictObject({ name: shortText, cast: recruitsSchema(recruit), board: boardSchema.optional() });

const deletedRow = fields({ id: open(identifier), name: open(shortText.optional()) });

type Parts = Readonly<Record<'options' | 'tables' | 'recruit' | 'character' | 'scene', z.ZodType>> &
  Pick<Sheets, 'status'> &
  AdventureParts;

/**
 * A whole campaign, as plain JSON. Rules change `clock`, `scene` and each character's `status` and `at` in place;
 * everything else is replaced whole. Use `null` for "none", since JSON has no `undefined`.
 */
export const stateSchema = (
  game: string,
  { options, tables, recruit, order, character, scene, status }: Parts,
) =>
  fields({
    game: open(z.literal(game)),
    name: open(z.string().max(LIMITS.name)),
    notes: secret(longText),
    settings: open(settingsSchema),
    options: open(slot('options', options)),
    tables: open(slot('tables', tables)),
    modifiers: secret(namedModifiers),
    bestiary: secret(z.array(slot('recruit', recruit)).max(LIMITS.shelf)),
    encounters: secret(z.array(encounterSchema(recruit)).max(LIMITS.shelf)),
    archive: secret(z.array(slot('character', character)).max(LIMITS.shelf)),
    cast: open(
      z.array(slot('character', character)).max(LIMITS.cast).refine(hasUniqueIds, 'problem.repeated-id'),
    ),
    /** By character: what players still take fields of the status to be, since a secret action changed them. */
    believed: secret(z.record(identifier, slot('someStatus', someOf(status))).optional()),
    /** By table: the rows that the group has deleted, since sheets go on naming them. */
    deletedRows: open(z.record(identifier, z.array(deletedRow).max(LIMITS.rows)).optional()),
    /** The party's money. */
    purse: open(money.optional()),
    nextId: secret(z.int().min(1)),
    /** Minutes since the campaign began. */
    clock: open(z.number().min(0)),
    scene: open(slot('scene', scene)),
    board: open(boardSchema.optional()),
    evenings: eveningsField,
    ...adventureFields({ recruit, order }),
  });
