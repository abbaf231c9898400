import { z } from 'zod';
import { fields, open } from './audience.ts';
import { parseDiceExpression } from './dice.ts';
import { LIMITS } from './limits.ts';
import { SOURCES } from './terms.ts';

// Names such as "constructor" would be found on any object that is keyed by id.
const isPlainKey = (id: string): boolean => !(id in Object.prototype);

export const identifier = z.string().min(1).max(LIMITS.name).refine(isPlainKey, 'problem.reserved-word');

export const shortText = z.string().trim().min(1).max(LIMITS.name);

export const longText = z.string().max(LIMITS.notes);

export const whole = (min: number = -LIMITS.number, max: number = LIMITS.number): z.ZodInt =>
  z.int().min(min).max(max);

export const hours = z.number().min(0).max(LIMITS.hours);

/** A character's id. In files it is written as the name. */
export const characterRef = identifier.meta({ refersTo: 'cast' });

export const characterRefs = z.array(characterRef).max(LIMITS.cast);

/** The id of a row in one of these tables. In files it may also be the row's name, in any language. */
export const rowRef = (...tables: string[]): z.ZodString => identifier.meta({ refersTo: tables.join(' ') });

export const diceExpression = z
  .string()
  .refine((text) => parseDiceExpression(text) !== undefined, 'problem.dice-expression')
  .meta({ format: 'dice' });

export const namedModifiers = z
  .array(fields({ name: open(shortText), amount: open(whole(-99, 99)) }))
  .max(50);

/** By how much a check is harder than usual, whichever way its game counts. */
export const difficulty = whole(-LIMITS.difficulty, LIMITS.difficulty).optional();

export const hasUniqueIds = (items: readonly object[]): boolean =>
  new Set(items.map((item) => 'id' in item && item.id)).size === items.length;

/** The fields of every table row, to spread into a game's own. */
export const rowFields = {
  id: identifier,
  name: shortText.optional(),
  source: z.enum(SOURCES).default('own'),
  /** The columns that are stand-ins, in a row that otherwise has a source. */
  standIns: z.array(identifier).max(50).optional(),
};
