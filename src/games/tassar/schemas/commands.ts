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
import { ATTRIBUTES, DEFENCES, MANOEUVRES, MELEE_SKILLS, SEATS, TRAVEL_MODES } from '../terms.ts';
import { rating, size } from './sheet.ts';
import { statusSchema, traitFields } from './state.ts';

const command = <Name extends string, Fields extends z.ZodRawShape>(
  name: Name,
  fields: Fields,
): z.ZodObject<{ do: z.ZodLiteral<Name> } & Fields, z.core.$strict> =>
  z.strictObject({ do: z.literal(name), ...fields });

const by = characterRef;
const who = characterRef;
const target = characterRef;
const weapon = rowRef('weapons');
const flag = z.boolean().optional();
const modifiers = namedModifiers.optional();
const decimetres = z.number().min(0).max(LIMITS.number);

/** `move` is the turn's move, made first. `keepTurn` leaves the turn open, to move or flee afterwards. */
const action = { by, move: flag, keepTurn: flag };

const checks = [
  command('check', {
    by,
    ...traitFields,
    modifiers,
    /** How many tries have failed already. */
    retry: whole(0, 99).optional(),
    helpers: characterRefs.optional(),
    opponent: characterRef.optional(),
    opponentSkill: traitFields.skill,
    opponentAttribute: traitFields.attribute,
  }),
];

const rounds = [
  command('start-fight', { fighters: characterRefs.optional(), surprised: characterRefs.optional() }),
  command('next-round', {}),
  command('end-fight', {}),
  command('end-turn', { by }),
  command('wait', { by }),
  command('interrupt', { by }),
  command('snap-out', { by }),
];

const actions = [
  command('attack', {
    ...action,
    target,
    weapon: weapon.optional(),
    skill: z.enum(MELEE_SKILLS).optional(),
    defence: z.enum(DEFENCES).optional(),
    modifiers,
    distance: decimetres.optional(),
    cover: z.enum(['none', 'half', 'full']).optional(),
    unaware: flag,
    /** Nearest first. */
    lineOfFire: characterRefs.optional(),
    /** For a flyer's passenger: the target is near the one whom the flyer came down on. */
    near: flag,
  }),
  command('tackle', { ...action, target, modifiers }),
  command('move', { by, run: flag }),
  command('flee', { by, run: flag, leave: flag }),
  command('draw', { ...action, weapon }),
  command('drop-weapon', { by }),
  command('pick-up', { ...action, weapon: weapon.optional() }),
  command('reload', { ...action, weapon: weapon.optional() }),
  command('drop-prone', { by }),
  command('crouch', { by }),
  command('stand', action),
  command('hide', { ...action, modifiers }),
  command('other-action', { ...action, what: shortText.optional(), ...traitFields, modifiers }),
  command('swoop', { by, target }),
  command('take-off', { by }),
  command('land', { by }),
  command('mount', { ...action, carrier: characterRef, seat: z.enum(SEATS).optional() }),
  command('dismount', action),
];

const chases = [
  command('start-chase', {
    by,
    /** Those who flee with `by`. Left out, it is their whole side, and everyone else pursues. */
    fleeing: characterRefs.optional(),
    pursuers: characterRefs.optional(),
    travel: z
      .array(z.strictObject({ who, mode: z.enum(TRAVEL_MODES), vehicleSize: size.optional() }))
      .max(LIMITS.cast)
      .optional(),
    passengers: z
      .array(z.strictObject({ who, carrier: characterRef }))
      .max(LIMITS.cast)
      .optional(),
  }),
  command('manoeuvre', {
    by,
    manoeuvre: z.enum(MANOEUVRES),
    target: target.optional(),
    trick: z.enum(['self', 'enemy']).optional(),
    modifiers,
  }),
  command('set-travel', { who, mode: z.enum(TRAVEL_MODES), vehicleSize: size.optional() }),
  command('crash-check', { who }),
];

const harm = [
  command('damage', { who, amount: whole(0) }),
  command('injury-risk', { who }),
  command('fall', { who, height: decimetres }),
  command('poison', { who, potency: rating, damage: whole(0) }),
  command('swim', { who }),
  command('hold-under', { who }),
  command('rescue', { who }),
  command('set-status', {
who,
wounds: whole(0).optional(),
    ...statusSchema
      .pick({
        
        unconscious: true,
        dead: true,
        injuries: true,
        aided: true,
        posture: true,
        hiding: true,
        water: true,
        flying: true,
        carrier: true,
        seat: true,
        inHand: true,
        absent: true,
        surprised: true,
        engaged: true,
        acted: true,
        moved: true,
      })
      .partial().shape,
  }),
];

const camp = [
  command('first-aid', { ...action, target, modifiers }),
  command('meal', { by, party: characterRefs.optional() }),
  command('pass-time', { hours: hours.optional(), minutes: whole(0).optional(), resting: flag }),
  command('camp', {
    party: characterRefs.optional(),
    firstAid: characterRef.optional(),
    cook: characterRef.optional(),
    carer: characterRef.optional(),
    hours: hours.optional(),
  }),
  command('award-experience', { party: characterRefs.optional(), points: whole(1, 99).optional() }),
  command('improve', {
    by,
    skill: traitFields.skill,
    attribute: z.enum(ATTRIBUTES).optional(),
    /** The new chance of each skill that has a typed one and is touched by this. */
    chances: z.record(rowRef('skills'), rating).optional(),
  }),
];

export const commandSchemas = [...checks, ...rounds, ...actions, ...chases, ...harm, ...camp];
