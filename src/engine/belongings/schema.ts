import { z } from 'zod';
import { fields, veiled } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { rowFields, rowRef, shortText, whole } from '../schema-parts.ts';

export const money = whole(0, LIMITS.money);

/** The weapon that it is ammunition for: a magazine, an arrow, or one more of what is thrown. */
const weapon = rowRef('weapons').optional();

/** Using the power takes one of the item, in place of the power's cost. */
const power = rowRef('powers').optional();

export const itemRow = z.strictObject({ ...rowFields, price: money.default(0), for: weapon, power });

/** What an item leaves out comes from its `kind`. At a count of 0 it is still listed, and ammunition has run out. */
export const item = fields({
  name: veiled(shortText.optional()),
  kind: veiled(rowRef('items').optional()),
  count: veiled(whole(0).default(1)),
  for: veiled(weapon),
  power: veiled(power),
});
