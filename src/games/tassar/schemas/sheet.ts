import { z } from 'zod';
import { fields, open, veiled } from '../../../engine/audience.ts';
import { longText, rowRef, whole } from '../../../engine/schema-parts.ts';
import { HIGHEST } from '../terms.ts';

export const rating = whole(0, HIGHEST);

export const size = whole(0, 20);

const skill = z.union([
  rating.transform((level): { level: number; chance?: number } => ({ level })),
  // Whoever has written down a chance has the skill. The chance is before armour.
  fields({ level: veiled(rating.default(1)), chance: veiled(rating.optional()) }),
]);

const limit = whole(1, 999).optional();

/** The attributes are before the species' modifiers. */
export const sheetSchema = fields({
  strength: veiled(rating),
  speed: veiled(rating),
  knowledge: veiled(rating),
  toughness: veiled(rating),
  size: open(size.default(1)),
  species: veiled(rowRef('species').nullable().default(null)),
  freedPet: veiled(z.boolean().default(false)),
  /** A flying beast, which fights from the air. */
  flies: open(z.boolean().default(false)),
  /** Protection of its own, on top of the species'. */
  fur: veiled(rating.default(0)),
  skills: veiled(z.record(rowRef('skills'), skill).default({})),
  /** The first is in hand. */
  weapons: veiled(z.array(rowRef('weapons')).max(30).default([])),
  armour: open(rowRef('armour').nullable().default(null)),
  shield: open(rowRef('armour').nullable().default(null)),
  /** Points not yet spent. */
  experience: veiled(whole(0).default(0)),
  money: veiled(longText.default('')),
  equipment: veiled(longText.default('')),
  home: veiled(longText.default('')),
  overrides: veiled(fields({
      faintLimit: veiled(limit),
      deathLimit: veiled(limit),
      injuryThreshold: veiled(limit),
      protection: veiled(rating.optional()),
      movement: veiled(whole(0, 999).optional()),
    })
    .default({})),
});
