// oxlint-disable typescript/explicit-module-boundary-types -- a game's `Tables` are inferred from what this returns
import { z } from 'zod';
import { command, declared, open, own, secret, subject, veiled } from '../audience.ts';
import { point } from '../board/schema.ts';
import { lasting } from '../conditions/schema.ts';
import {
  characterRef,
  characterRefs,
  diceExpression,
  namedModifiers,
  rowFields,
  rowRef,
  shortText,
  whole,
} from '../schema-parts.ts';
import { TARGETS } from './terms.ts';

/** A power's columns after its cost, in a game with these attributes. */
export const powerColumns = <const Attribute extends string>(
  attributes: readonly [Attribute, ...Attribute[]],
) => ({
  /** Until a rest, and 0 for no limit. */
  uses: whole(0, 99).default(0),
  targets: z.enum(TARGETS).default('several'),
  /** On a board, in its unit. Left out, it is as far as one can see, and 0 is a touch. */
  range: z.number().min(0).max(10_000).optional(),
  /** Of an area, on a board. */
  radius: z.number().min(0.1).max(1000).optional(),
  /** The check to use it, if there is one: on an attribute, or on a skill. */
  roll: z.enum(attributes).optional(),
  skill: rowRef('skills').optional(),
  resist: z.enum(attributes).optional(),
  damage: diceExpression.optional(),
  /** Whether armour counts against the damage. */
  armour: z.boolean().default(false),
  healing: diceExpression.optional(),
  condition: rowRef('conditions').optional(),
  ...lasting,
});

export const powerRow = <const Attribute extends string>(attributes: readonly [Attribute, ...Attribute[]]) =>
  z.strictObject({ ...rowFields, ...powerColumns(attributes) });

/** For every game's status. */
export const powerFields = {
  /** By power: the uses that are gone since the last rest. */
  powersUsed: veiled(z.record(rowRef('powers'), whole(1)).optional()),
};

/** Those of `use-power`, to which a game adds the fields of its actions. */
export const powerOrders = {
  power: own(rowRef('powers')),
  /** The name or the kind of the item that carries it. */
  item: own(shortText.optional()),
  targets: declared(characterRefs.optional()),
  /** Where on the board an area is aimed. Left out, it is at the first of `targets`. */
  at: declared(point.optional()),
  /** Those in an area whom it passes by. */
  spared: open(characterRefs.optional()),
  /** On the roll to use it, and on every roll to resist it. */
  modifiers: veiled(namedModifiers.optional()),
  resistModifiers: open(namedModifiers.optional()),
};

export const setUsesCommand = command('set-uses', {
  who: subject(characterRef),
  power: secret(rowRef('powers')),
  left: secret(whole(0, 99)),
});
