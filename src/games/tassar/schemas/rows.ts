import { z } from 'zod';
import { itemRow } from '../../../engine/belongings/schema.ts';
import { conditionRow } from '../../../engine/conditions/schema.ts';
import { powerRow } from '../../../engine/powers/schema.ts';
import { rowFields, rowRef, whole } from '../../../engine/schema-parts.ts';
import { ATTRIBUTES } from '../terms.ts';
import { rating, size } from './sheet.ts';

const modifier = whole(-20, 20).default(0);
const flag = z.boolean().default(false);
const skill = rowRef('skills').nullable().default(null);
const cell = whole(-20, 99).optional();

export const rowSchemas = {
  weapons: z.strictObject({
    ...rowFields,
    skill: z.enum(['melee', 'ranged', 'throwing']).default('melee'),
    attackValue: whole(-20, 99).default(0),
    hands: z.enum(['one', 'two', 'either', 'none']).default('one'),
    range: whole(0, 9999).default(0),
    /** The actions that it takes to ready it again after a shot. */
    reload: whole(0, 20).default(0),
    long: flag,
    swordLike: flag,
    /** Part of the body, so never drawn or dropped. */
    natural: flag,
    mounted: flag,
  }),
  armour: z.strictObject({
    ...rowFields,
    kind: z.enum(['armour', 'shield']).default('armour'),
    protection: rating.default(0),
    penalty: whole(-20, 0).default(0),
  }),
  skills: z.strictObject({ ...rowFields, attribute: z.enum(ATTRIBUTES).default('strength') }),
  species: z.strictObject({
    ...rowFields,
    strength: modifier,
    speed: modifier,
    knowledge: modifier,
    toughness: modifier,
    injuryThreshold: modifier,
    fur: rating.default(0),
    skill,
    skillBonus: modifier,
    secondSkill: skill,
    secondSkillBonus: modifier,
  }),
  matrix: z.strictObject({
    ...rowFields,
    attribute: rating,
    level0: cell,
    level1: cell,
    level2: cell,
    level3: cell,
    level4: cell,
    level5: cell,
    level6: cell,
    level7: cell,
    level8: cell,
  }),
  injuries: z.strictObject({
    ...rowFields,
    /** The highest roll that gives this row. The roll is 1d6, or 2d6 if a row goes above 6. */
    upTo: whole(1, 12).default(6),
    modifier,
    note: z.string().trim().max(200).default(''),
  }),
  crashes: z.strictObject({ ...rowFields, attackValue: rating.default(0), skill }),
  crashScale: z.strictObject({ ...rowFields, size, multiplier: whole(1, 99).default(1) }),
  chaseBonuses: z.strictObject({ ...rowFields, modifier }),
  conditions: conditionRow,
  powers: powerRow(ATTRIBUTES),
  items: itemRow,
};
