import { z } from 'zod';
import { fields, veiled } from '../../../engine/audience.ts';
import { rowRef, shortText, whole } from '../../../engine/schema-parts.ts';

const stat = whole(1, 12);
const level = whole(0, 20);

const skill = z.union([
  level.transform((bare) => ({ level: bare, specialisations: [] as string[] })),
  fields({ level: veiled(level.default(0)), specialisations: veiled(z.array(shortText).max(20).default([])) }),
]);

/** What a layer leaves out comes from its `kind`. */
const armourLayer = fields({
  kind: veiled(rowRef('armour').optional()),
  value: veiled(whole(0, 999).optional()),
  partial: veiled(z.boolean().optional()),
  hidden: veiled(z.boolean().optional()),
});

/** An attribute or a defect that the rules don't know. Its modifier counts on the rolls that name it. */
const feature = fields({ name: veiled(shortText), modifier: veiled(whole(-99, 99).default(0)) });

export const sheet = fields({
  body: veiled(stat),
  mind: veiled(stat),
  soul: veiled(stat),
  traits: veiled(z.record(rowRef('traits'), level).default({})),
  features: veiled(z.array(feature).max(50).default([])),
  skills: veiled(z.record(rowRef('skills'), skill).default({})),
  weapons: veiled(z.array(rowRef('weapons')).max(50).default([])),
  armour: veiled(z.array(armourLayer).max(20).default([])),
  overrides: veiled(fields({
      maxHp: veiled(whole(1).optional()),
      maxEp: veiled(whole(0).optional()),
      acv: veiled(whole(-99, 99).optional()),
      dcv: veiled(whole(-99, 99).optional()),
      sv: veiled(whole(0).optional()),
      wrestlingBody: veiled(whole(0, 99).optional()),
    })
    .default({})),
});
