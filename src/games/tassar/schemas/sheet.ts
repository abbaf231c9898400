import { z } from 'zod';
import { fields, kept, keptOpenly, own } from '../../../engine/audience.ts';
import { longText, rowRef, whole } from '../../../engine/schema-parts.ts';
import { HIGHEST } from '../terms.ts';

export const rating = whole(0, HIGHEST);

export const size = whole(0, 20);

const skill = z.union([
  rating.transform((level): { level: number; chance?: number } => ({ level })),
  // Whoever has written down a chance has the skill. The chance is before armour.
  fields({ level: kept(rating.default(1)), chance: kept(rating.optional()) }),
]);

const limit = whole(1, 999).optional();

export const MOST_WEAPONS = 30;

/** The attributes are before the species' modifiers. */
export const sheetSchema = fields({
  strength: kept(rating),
  speed: kept(rating),
  knowledge: kept(rating),
  toughness: kept(rating),
  size: keptOpenly(size.default(1)),
  species: kept(rowRef('species').nullable().default(null)),
  freedPet: kept(z.boolean().default(false)),
  /** A flying beast, which fights from the air. */
  flies: keptOpenly(z.boolean().default(false)),
  /** Protection of its own, on top of the species'. */
  fur: kept(rating.default(0)),
  skills: kept(z.record(rowRef('skills'), skill).default({})),
  /** The first is in hand. */
  weapons: kept(z.array(rowRef('weapons')).max(MOST_WEAPONS).default([])),
  armour: keptOpenly(rowRef('armour').nullable().default(null)),
  shield: keptOpenly(rowRef('armour').nullable().default(null)),
  /** Points not yet spent. */
  experience: kept(whole(0).default(0)),
  money: own(longText.default('')),
  equipment: own(longText.default('')),
  home: own(longText.default('')),
  overrides: kept(fields({
      faintLimit: kept(limit),
      deathLimit: kept(limit),
      injuryThreshold: kept(limit),
      protection: kept(rating.optional()),
      movement: kept(whole(0, 999).optional()),
    })
    .default({})),
});
