import { z } from 'zod';
import { fields, open, veiled } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { diceExpression, rowFields, rowRef, whole } from '../schema-parts.ts';
import { MARKS } from './terms.ts';

const flag = z.boolean().default(false);

/** With the sign that the game uses for that kind of roll. */
const modifier = whole(-20, 20).default(0);

/** How long a condition lasts. With neither, it lasts until it is removed. */
export const lasting = { rounds: whole(1, 999).optional(), minutes: whole(1, LIMITS.hours * 60).optional() };

export const conditionRow = z.strictObject({
  ...rowFields,
  mark: z.enum(MARKS).default('star'),
  attacks: modifier,
  defences: modifier,
  checks: modifier,
  initiative: modifier,
  noAction: flag,
  noMove: flag,
  noDefence: flag,
  /** Each round. */
  harm: diceExpression.optional(),
  healing: diceExpression.optional(),
  protection: whole(0, 999).default(0),
  ...lasting,
});

/** A condition on someone. */
export const effect = fields({
  condition: open(rowRef('conditions')),
  /** Those left. */
  rounds: veiled(lasting.rounds),
  until: veiled(z.number().min(0).meta({ format: 'moment' }).optional()),
});

/** For every game's status. */
export const conditionFields = { conditions: open(z.array(effect).max(LIMITS.conditions).optional()) };
