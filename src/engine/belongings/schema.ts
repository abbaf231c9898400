import { z } from 'zod';
import {
  actor,
  byField,
  command,
  declared,
  fields,
  open,
  own,
  secret,
  subject,
  veiled,
} from '../audience.ts';
import { point } from '../board/schema.ts';
import { LIMITS } from '../limits.ts';
import { characterRef, characterRefs, rowFields, rowRef, shortText, whole } from '../schema-parts.ts';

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

/** One of those that somebody lists. What it leaves out may be anything. */
const listedItem = fields({
  name: own(shortText.optional()),
  kind: own(rowRef('items').optional()),
  count: own(whole(0).default(1)),
  for: own(weapon),
  power: own(power),
});

/** Only the GM puts a power into a new one. */
const newItem = fields({ ...listedItem.shape, power: item.shape.power });

/** It stands in for the item's own. */
const count = own(whole(0).optional());
const cash = own(money.optional());
const fromPurse = open(z.boolean().optional());

/** Those who share the money. Left out, they are the living heroes. */
const party = declared(characterRefs.min(1).optional());

/** They are bookkeeping, as edits are: they take no action, and wait for nobody's roll. */
export const belongingsCommands = [
  /** With neither `by` nor `fromPurse` it comes out of nowhere. */
  command('give', {
    by: actor(characterRef.optional()),
    fromPurse,
    target: declared(characterRef.optional()),
    toPurse: declared(z.boolean().optional()),
    item: own(listedItem.optional()),
    count,
    cash,
  }),
  command('gain', { who: actor(characterRef), item: byField(newItem.optional()), count, cash }),
  /** `all` takes the item off the list, so that ammunition is no longer counted. */
  command('take', {
    who: actor(characterRef.optional()),
    fromPurse,
    item: own(listedItem.optional()),
    count,
    all: own(z.boolean().optional()),
    cash,
  }),
  /** `price` is for each, and left out it is the table's. */
  command('buy', { by: actor(characterRef), item: byField(newItem), count, price: cash, fromPurse }),
  command('change-item', {
    who: actor(characterRef),
    item: own(listedItem),
    name: own(shortText.optional()),
    for: own(rowRef('weapons').nullable().optional()),
    power: veiled(rowRef('powers').nullable().optional()),
  }),
  /** `cash` is the whole sum unless `each` is set. Left out, it is all that the payer has. */
  command('share-out', {
    by: actor(characterRef.optional()),
    fromPurse,
    cash,
    each: own(z.boolean().optional()),
    party,
  }),
  /** `who` are the looted, or all the fallen foes. `by` takes their items, and one of each of `weapons`. */
  command('loot', {
    who: subject(characterRefs.min(1).optional()),
    by: open(characterRef.optional()),
    weapons: secret(z.array(rowRef('weapons')).max(LIMITS.items).optional()),
    party,
    toPurse: open(z.boolean().optional()),
  }),
] as const;

/** Those of `use-item`, to which a game adds the fields of its actions. */
export const itemOrders = {
  item: own(listedItem),
  /** It isn't used up. */
  keep: own(z.boolean().optional()),
  /** For one with a power. */
  targets: declared(characterRefs.optional()),
  at: declared(point.optional()),
};
