import { z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import {
  characterRef,
  characterRefs,
  hours,
  namedModifiers,
  rowRef,
  shortText,
  whole,
} from '../../../engine/schema-parts.ts';
import { move, sceneModifier } from './scene.ts';
import { stance } from './status.ts';

const flag = z.boolean().optional();
const weapon = rowRef('weapons').optional();
const others = characterRefs.optional();
const speed = z.number().min(0).max(500);
const by = characterRef;
const who = characterRef;
const target = characterRef;

const action = { by, move: move.optional(), keepTurn: flag };

/** `features` are names from the sheet of the one who rolls. */
const rolled = { modifiers: namedModifiers.optional(), features: z.array(shortText).max(50).optional() };

const defence = z.enum(['none', 'ranged-defence', 'melee-defence', 'unarmed-defence']).optional();

const defended = {
  ...action,
  ...rolled,
  target,
  total: flag,
  unseen: flag,
  defence,
  defenceModifiers: namedModifiers.optional(),
};

const hands = whole(1, 2).optional();

/** `countsAs` is another of the healer's specialisations, which the GM lets do. */
const treatment = { ...action, ...rolled, target, countsAs: shortText.optional() };

const command = <Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

export const commands = [
  command('start-fight', {}),
  command('next-round', {}),
  command('end-fight', {}),
  command('check', {
    by,
    ...rolled,
    skill: rowRef('skills').optional(),
    stat: z.enum(['body', 'mind', 'soul', 'acv', 'dcv']).optional(),
    specialisation: shortText.optional(),
  }),

  command('attack', {
    ...defended,
    weapon,
    distance: z.number().min(0).max(100_000).optional(),
    burst: flag,
    called: z.enum(['aimed', 'disarm', 'armour-gap', 'knock-out']).optional(),
    butt: flag,
    /** Only needed outside a fight: in one, a weapon that is not in hand is always drawn fast. */
    fastDraw: flag,
    secondWeapon: weapon,
    secondTarget: target.optional(),
    /** In melee with the target. Left out, it is whoever the fight has there; `null` is nobody. */
    friend: characterRef.nullable().optional(),
    targetSize: z.enum(['bigger', 'same', 'smaller']).optional(),
    careful: flag,
    /** Who else is in the area, and who has cover that a successful defence reaches. */
    others,
    sheltered: others,
  }),
  command('aim', { by, target }),
  command('full-defence', action),
  command('reload', { ...action, weapon }),
  command('draw', { ...action, weapon: rowRef('weapons'), offHand: weapon }),
  command('other-action', { ...action, what: shortText.optional() }),
  command('move', { by, pace: z.enum(['walk', 'run']) }),
  command('stand', { by }),
  command('drop-prone', { by }),
  command('wait', { by }),
  command('end-turn', { by }),

  command('grab', { ...defended, hands }),
  command('tackle', { ...defended, hands, fromBehind: flag }),
  command('choke', { ...action, target }),
  command('throw', defended),
  command('pin', defended),
  command('escape', {
    ...action,
    ...rolled,
    holder: characterRef.optional(),
    holderModifiers: namedModifiers.optional(),
  }),
  command('release', { by, target: target.optional() }),

  command('damage', { who, amount: whole(0), multiplier: whole(1, 99).optional() }),
  command('fall', { who, height: z.number().min(0).max(500), acrobatics: flag }),
  command('collision', {
    occupants: characterRefs,
    speed,
    oncoming: speed.optional(),
    driver: characterRef.optional(),
    belts: others,
    airbags: others,
  }),
  command('blast', {
    weapon: rowRef('weapons'),
    targets: characterRefs,
    thrower: characterRef.optional(),
    sheltered: others,
    defence,
  }),

  /** `wound` counts from 1 in the order of healing. */
  command('first-aid', { ...treatment, wound: whole(1).optional() }),
  command('surgery', treatment),
  command('tend', { ...action, target }),
  command('spend-energy', { by, amount: whole(1) }),
  command('pass-time', {
    hours,
    resting: flag,
    nursed: flag,
    /** For those who differ from the rest. */
    care: z
      .array(z.strictObject({ who, resting: flag, nursed: flag }))
      .max(LIMITS.cast)
      .optional(),
  }),

  command('add-modifier', sceneModifier.shape),
  command('remove-modifier', { name: shortText }),
  command('set-status', {
    who,
    hp: whole().optional(),
    ep: whole(0).optional(),
    shots: whole(0).optional(),
    hand: weapon,
    shockRounds: whole(0).optional(),
    incapacitated: flag,
    knockedOut: whole(0).optional(),
    prone: flag,
    tended: flag,
    dead: flag,
    armourRevealed: flag,
    defences: whole(0, 99).optional(),
    stance: stance.nullable().optional(),
    fumbled: flag,
    subdued: flag,
    heldBy: characterRef.nullable().optional(),
    pinned: flag,
    initiative: whole(-99, 99).optional(),
  }),
] as const;
