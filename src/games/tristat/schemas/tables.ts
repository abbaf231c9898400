import { z } from 'zod';
import { diceExpression, rowFields, rowRef, shortText, whole } from '../../../engine/schema-parts.ts';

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
    flexible: flag,
    canKnockOut: flag,
  }),
  armour: z.strictObject({ ...rowFields, value: whole(0, 999).default(1), partial: flag, hidden: flag }),
  skills: z.strictObject({
    ...rowFields,
    stat: z.enum(['body', 'mind', 'soul', 'acv', 'dcv']).default('mind'),
  }),
  traits: z.strictObject({
    ...rowFields,
    combat: perLevel,
    hp: perLevel,
    ep: perLevel,
    damage: perLevel,
    meleeDamage: perLevel,
  }),
};
