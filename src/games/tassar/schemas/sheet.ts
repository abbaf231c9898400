import { z } from 'zod';
import { longText, rowRef, whole } from '../../../engine/schema-parts.ts';
import { HIGHEST } from '../terms.ts';

export const rating = whole(0, HIGHEST);

export const size = whole(0, 20);

const skill = z.union([
  rating.transform((level): { level: number; chance?: number } => ({ level })),
  // Whoever has written down a chance has the skill. The chance is before armour.
  z.strictObject({ level: rating.default(1), chance: rating.optional() }),
]);

const limit = whole(1, 999).optional();

/** The attributes are before the species' modifiers. */
export const sheetSchema = z.strictObject({
  strength: rating,
  speed: rating,
  knowledge: rating,
  toughness: rating,
  size: size.default(1),
  species: rowRef('species').nullable().default(null),
  freedPet: z.boolean().default(false),
  /** A flying beast, which fights from the air. */
  flies: z.boolean().default(false),
  /** Protection of its own, on top of the species'. */
  fur: rating.default(0),
  skills: z.record(rowRef('skills'), skill).default({}),
  /** The first is in hand. */
  weapons: z.array(rowRef('weapons')).max(30).default([]),
  armour: rowRef('armour').nullable().default(null),
  shield: rowRef('armour').nullable().default(null),
  /** Points not yet spent. */
  experience: whole(0).default(0),
  money: longText.default(''),
  equipment: longText.default(''),
  home: longText.default(''),
  overrides: z
    .strictObject({
      faintLimit: limit,
      deathLimit: limit,
      injuryThreshold: limit,
      protection: rating.optional(),
      movement: whole(0, 999).optional(),
    })
    .default({}),
});
