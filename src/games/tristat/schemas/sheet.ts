import { z } from 'zod';
import { rowRef, shortText, whole } from '../../../engine/schema-parts.ts';

const stat = whole(1, 12);
const level = whole(0, 20);

const skill = z.union([
  level.transform((bare) => ({ level: bare, specialisations: [] as string[] })),
  z.strictObject({ level: level.default(0), specialisations: z.array(shortText).max(20).default([]) }),
]);

/** What a layer leaves out comes from its `kind`. */
const armourLayer = z.strictObject({
  kind: rowRef('armour').optional(),
  value: whole(0, 999).optional(),
  partial: z.boolean().optional(),
  hidden: z.boolean().optional(),
});

/** An attribute or a defect that the rules don't know. Its modifier counts on the rolls that name it. */
const feature = z.strictObject({ name: shortText, modifier: whole(-99, 99).default(0) });

export const sheet = z.strictObject({
  body: stat,
  mind: stat,
  soul: stat,
  traits: z.record(rowRef('traits'), level).default({}),
  features: z.array(feature).max(50).default([]),
  skills: z.record(rowRef('skills'), skill).default({}),
  weapons: z.array(rowRef('weapons')).max(50).default([]),
  armour: z.array(armourLayer).max(20).default([]),
  overrides: z
    .strictObject({
      maxHp: whole(1).optional(),
      maxEp: whole(0).optional(),
      acv: whole(-99, 99).optional(),
      dcv: whole(-99, 99).optional(),
      sv: whole(0).optional(),
      wrestlingBody: whole(0, 99).optional(),
    })
    .default({}),
});
