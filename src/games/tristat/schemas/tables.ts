import { z } from 'zod';
import { itemRow } from '../../../engine/belongings/schema.ts';
import { conditionRow } from '../../../engine/conditions/schema.ts';
import { powerColumns } from '../../../engine/powers/schema.ts';
import { diceExpression, rowFields, rowRef, shortText, whole } from '../../../engine/schema-parts.ts';
import { STATS } from '../terms.ts';

const ROLLED_ON = [...STATS, 'acv', 'dcv'] as const;

const flag = z.boolean().default(false);
const perLevel = whole(-999, 999).default(0);

export const tables = {
  weapons: z.strictObject({
    ...rowFields,
    skill: rowRef('skills').default('melee-attack'),
    specialisation: shortText.optional(),
    damage: diceExpression.default('d4'),
    /** In metres, and 0 for a melee weapon. */
    range: whole(0).default(0),
    /** 0 if it needs no ammunition. */
    shots: whole(0).default(0),
    /** The rounds in a burst, and 0 without auto-fire. */
    burst: whole(0, 100).default(0),
    accuracy: z.enum(['normal', 'accurate', 'inaccurate']).default('normal'),
    penetration: z.enum(['normal', 'low', 'high']).default('normal'),
    quickDraw: flag,
    rifle: flag,
    roundByRound: flag,
    scope: flag,
    spreading: flag,
    area: flag,
    /** Of its area on a board, in metres. With 0 it is as wide as a grenade's. */
    radius: z.number().min(0).max(1000).default(0),
    /** It reaches 2 m on a board, and not 1. */
    long: flag,
    flexible: flag,
    canKnockOut: flag,
  }),
  armour: z.strictObject({ ...rowFields, value: whole(0, 999).default(1), partial: flag, hidden: flag }),
  /** The board gives `half` or `none`, and the GM may name any. */
  cover: z.strictObject({ ...rowFields, penalty: whole(-99, 99).default(0) }),
  skills: z.strictObject({
    ...rowFields,
    stat: z.enum(ROLLED_ON).default('mind'),
  }),
  traits: z.strictObject({
    ...rowFields,
    combat: perLevel,
    hp: perLevel,
    ep: perLevel,
    damage: perLevel,
    meleeDamage: perLevel,
  }),
  /** A row with `only` is the price of that skill, trait or power, or of a specialisation in that skill. */
  costs: z.strictObject({
    ...rowFields,
    buys: z.enum(['skill', 'combat-skill', 'specialisation', 'stat', 'trait', 'defect', 'power']).default('skill'),
    only: rowRef('skills', 'traits', 'powers').nullable().default(null),
    cost: whole(0, 999).default(1),
  }),
  conditions: conditionRow,
  /** `cost` is in EP. */
  powers: z.strictObject({ ...rowFields, cost: whole(0, 999).default(0), ...powerColumns(ROLLED_ON) }),
  items: itemRow,
};
