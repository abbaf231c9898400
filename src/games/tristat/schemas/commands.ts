import { z } from 'zod';
import { actor, command, declared, fields, measured, open, own, secret, subject, veiled } from '../../../engine/audience.ts';
import { itemOrders } from '../../../engine/belongings/schema.ts';
import { point } from '../../../engine/board/schema.ts';
import { conditionCommands } from '../../../engine/conditions/schema.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { awardCommand } from '../../../engine/growth/schema.ts';
import { moraleCommands } from '../../../engine/morale/schema.ts';
import { powerOrders, setUsesCommand } from '../../../engine/powers/schema.ts';
import {
  characterRef,
  characterRefs,
  difficulty,
  hours,
  namedModifiers,
  rowRef,
  shortText,
  whole,
} from '../../../engine/schema-parts.ts';
import { STATS } from '../terms.ts';
import { move, sceneModifier } from './scene.ts';
import { stance } from './status.ts';

const flag = z.boolean().optional();
const weapon = declared(rowRef('weapons').optional());
const others = characterRefs.optional();
const speed = z.number().min(0).max(500);
const by = actor(characterRef);
const who = subject(characterRef);
const target = declared(characterRef);

const spot = declared(point.optional());

/** `to` is where on the board to move first. How far that is decides whether it is a run. */
const action = { by, move: declared(move.optional()), to: spot, keepTurn: declared(flag) };

const featureNames = z.array(shortText).max(50).optional();

/** `features` are names from the sheet of the one who rolls. */
const rolled = { modifiers: veiled(namedModifiers.optional()), features: own(featureNames) };

const defence = open(z.enum(['none', 'ranged-defence', 'melee-defence', 'unarmed-defence']).optional());

const defended = {
  ...action,
  ...rolled,
  target,
  total: declared(flag),
  unseen: open(flag),
  defence,
  defenceModifiers: open(namedModifiers.optional()),
};

const hands = declared(whole(1, 2).optional());

/** `countsAs` is another of the healer's specialisations, which the GM lets do. */
const treatment = { ...action, ...rolled, target, countsAs: veiled(shortText.optional()) };

const checked = {
  skill: declared(rowRef('skills').optional()),
  stat: declared(z.enum(['body', 'mind', 'soul', 'acv', 'dcv']).optional()),
  specialisation: own(shortText.optional()),
  difficulty: veiled(difficulty),
};

export const commands = [
  command('start-fight', {}),
  command('next-round', {}),
  command('end-fight', {}),
  ...moraleCommands,
  ...conditionCommands,
  command('check', {
    by,
    ...rolled,
    ...checked,
  }),
  /** A specialisation or a feature counts for those who have it. */
  command('group-check', { party: open(others), ...rolled, ...checked }),

  command('attack', {
    ...defended,
    /** An area attack may be aimed `at` a point instead. */
    target: target.optional(),
    at: spot,
    weapon,
    distance: measured(z.number().min(0).max(100_000).optional()),
    cover: measured(rowRef('cover').optional()),
    burst: declared(flag),
    called: declared(z.enum(['aimed', 'disarm', 'armour-gap', 'knock-out']).optional()),
    butt: declared(flag),
    /** Only needed outside a fight: in one, a weapon that is not in hand is always drawn fast. */
    fastDraw: declared(flag),
    secondWeapon: weapon,
    secondTarget: target.optional(),
    /** In melee with the target. Left out, it is whoever the fight has there; `null` is nobody. */
    friend: open(characterRef.nullable().optional()),
    targetSize: declared(z.enum(['bigger', 'same', 'smaller']).optional()),
    careful: declared(flag),
    /** Who else is in the area, and who has cover that a successful defence reaches. */
    others: measured(others),
    sheltered: open(others),
  }),
  command('aim', { by, target }),
  command('full-defence', action),
  command('reload', { ...action, weapon }),
  command('draw', { ...action, weapon: declared(rowRef('weapons')), offHand: weapon }),
  command('other-action', { ...action, what: declared(shortText.optional()) }),
  command('use-item', { ...action, ...itemOrders }),
  /** One of the `resistFeatures` counts for each target who has it. */
  command('use-power', { ...action, ...powerOrders, features: rolled.features, resistFeatures: secret(featureNames) }),
  command('move', { by, pace: declared(z.enum(['walk', 'run']).optional()), to: spot }),
  command('door', { by, at: spot, open: declared(flag) }),
  command('stand', { by }),
  command('drop-prone', { by }),
  command('wait', { by }),
  command('end-turn', { by }),

  command('grab', { ...defended, hands }),
  command('tackle', { ...defended, hands, fromBehind: declared(flag) }),
  command('choke', { ...action, target }),
  command('throw', defended),
  command('pin', defended),
  command('escape', {
    ...action,
    ...rolled,
    holder: declared(characterRef.optional()),
    holderModifiers: secret(namedModifiers.optional()),
  }),
  command('release', { by, target: target.optional() }),

  command('damage', { who, amount: open(whole(0)), multiplier: open(whole(1, 99).optional()) }),
  command('fall', { who, height: open(z.number().min(0).max(500)), acrobatics: open(flag) }),
  command('collision', {
    occupants: open(characterRefs),
    speed: open(speed),
    oncoming: open(speed.optional()),
    driver: open(characterRef.optional()),
    belts: open(others),
    airbags: open(others),
  }),
  command('blast', {
    weapon: open(rowRef('weapons')),
    targets: open(others),
    at: open(point.optional()),
    thrower: open(characterRef.optional()),
    sheltered: open(others),
    defence,
  }),

  /** `wound` counts from 1 in the order of healing. */
  command('first-aid', { ...treatment, wound: own(whole(1).optional()) }),
  command('surgery', treatment),
  command('tend', { ...action, target }),
  command('spend-energy', { by, amount: own(whole(1)) }),
  command('pass-time', {
    hours: open(hours),
    resting: open(flag),
    nursed: open(flag),
    /** For those who differ from the rest. */
    care: open(z
      .array(fields({ who, resting: open(flag), nursed: open(flag) }))
      .max(LIMITS.cast)
      .optional()),
  }),

  awardCommand,
  /** One of these. A `specialisation` goes with its `skill`. */
  command('improve', {
    by,
    stat: own(z.enum(STATS).optional()),
    trait: own(rowRef('traits').optional()),
    skill: own(rowRef('skills').optional()),
    specialisation: own(shortText.optional()),
    power: own(rowRef('powers').optional()),
  }),

  setUsesCommand,
  command('add-modifier', sceneModifier.shape),
  command('remove-modifier', { name: open(shortText) }),
  command('set-status', {
    who,
    hp: open(whole().optional()),
    ep: open(whole(0).optional()),
    shots: open(whole(0).optional()),
    hand: open(rowRef('weapons').optional()),
    shockRounds: open(whole(0).optional()),
    incapacitated: open(flag),
    knockedOut: open(whole(0).optional()),
    prone: open(flag),
    tended: open(flag),
    dead: open(flag),
    armourRevealed: open(flag),
    defences: open(whole(0, 99).optional()),
    stance: open(stance.nullable().optional()),
    fumbled: open(flag),
    subdued: open(flag),
    heldBy: open(characterRef.nullable().optional()),
    pinned: open(flag),
    initiative: open(whole(-99, 99).optional()),
  }),
] as const;
