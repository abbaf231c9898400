import { z } from 'zod';
import { fields, kept } from '../../../engine/audience.ts';
import { longText, rowRef, shortText, whole } from '../../../engine/schema-parts.ts';
import { HIGHEST } from '../terms.ts';

const stat = whole(1, HIGHEST.stat);
const level = whole(0, HIGHEST.level);

const skill = z.union([
  level.transform((bare) => ({ level: bare, specialisations: [] as string[] })),
  fields({ level: kept(level.default(0)), specialisations: kept(z.array(shortText).max(HIGHEST.specialisations).default([])) }),
]);

/** What a layer leaves out comes from its `kind`. */
const armourLayer = fields({
  kind: kept(rowRef('armour').optional()),
  value: kept(whole(0, 999).optional()),
  partial: kept(z.boolean().optional()),
  hidden: kept(z.boolean().optional()),
});

/** An attribute or a defect that the rules don't know. Its modifier counts on the rolls that name it. */
const feature = fields({ name: kept(shortText), modifier: kept(whole(-99, 99).default(0)) });

export const MOST_WEAPONS = 50;

export const sheet = fields({
  body: kept(stat),
  mind: kept(stat),
  soul: kept(stat),
  traits: kept(z.record(rowRef('traits'), level).default({})),
  features: kept(z.array(feature).max(50).default([])),
  skills: kept(z.record(rowRef('skills'), skill).default({})),
  weapons: kept(z.array(rowRef('weapons')).max(MOST_WEAPONS).default([])),
  armour: kept(z.array(armourLayer).max(20).default([])),
  /** Awarded, and not yet spent. */
  points: kept(whole(0).default(0)),
  background: kept(longText.default('')),
  overrides: kept(fields({
      maxHp: kept(whole(1).optional()),
      maxEp: kept(whole(0).optional()),
      acv: kept(whole(-99, 99).optional()),
      dcv: kept(whole(-99, 99).optional()),
      sv: kept(whole(0).optional()),
      wrestlingBody: kept(whole(0, 99).optional()),
    })
    .default({})),
});
