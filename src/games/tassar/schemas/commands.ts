import { z } from 'zod';
import { actor, command, declared, fields, measured, open, own, subject, veiled } from '../../../engine/audience.ts';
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
import { ATTRIBUTES, DEFENCES, MANOEUVRES, MELEE_SKILLS, SEATS, TRAVEL_MODES } from '../terms.ts';
import { rating, size } from './sheet.ts';
import { statusSchema, traitFields } from './state.ts';

const by = actor(characterRef);
const who = subject(characterRef);
const target = declared(characterRef);
const weapon = declared(rowRef('weapons'));
const flag = z.boolean().optional();
const modifiers = veiled(namedModifiers.optional());
const trait = { skill: declared(traitFields.skill), attribute: declared(traitFields.attribute) };
const decimetres = z.number().min(0).max(LIMITS.number);
const to = declared(point.optional());

/**
 * `move` is the turn's move, made first, and `to` is that move on a board. `keepTurn` leaves the turn open, to move or
 * flee afterwards.
 */
const action = { by, move: declared(flag), to, keepTurn: declared(flag) };

const checks = [
  command('check', {
    by,
    ...trait,
    modifiers,
    difficulty: veiled(difficulty),
    /** How many tries have failed already. */
    retry: declared(whole(0, 99).optional()),
    helpers: declared(characterRefs.optional()),
    opponent: declared(characterRef.optional()),
    opponentSkill: declared(traitFields.skill),
    opponentAttribute: declared(traitFields.attribute),
  }),
  command('group-check', { party: open(characterRefs.optional()), ...trait, modifiers, difficulty: open(difficulty) }),
];

const rounds = [
  command('start-fight', { fighters: open(characterRefs.optional()), surprised: open(characterRefs.optional()) }),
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
    skill: own(z.enum(MELEE_SKILLS).optional()),
    defence: open(z.enum(DEFENCES).optional()),
    modifiers,
    distance: measured(decimetres.optional()),
    cover: measured(z.enum(['none', 'half', 'full']).optional()),
    unaware: open(flag),
    /** Nearest first. */
    lineOfFire: measured(characterRefs.optional()),
    /** For a flyer's passenger: the target is near the one whom the flyer came down on. */
    near: measured(flag),
  }),
  command('tackle', { ...action, target, modifiers }),
  command('move', { by, to, run: declared(flag) }),
  command('flee', { by, to, run: declared(flag), leave: declared(flag) }),
  command('door', { by, at: declared(point.optional()), open: declared(flag) }),
  command('draw', { ...action, weapon }),
  command('drop-weapon', { by }),
  command('pick-up', { ...action, weapon: weapon.optional() }),
  command('reload', { ...action, weapon: weapon.optional() }),
  command('drop-prone', { by }),
  command('crouch', { by }),
  command('stand', action),
  command('hide', { ...action, modifiers }),
  command('other-action', { ...action, what: declared(shortText.optional()), ...trait, modifiers }),
  command('use-item', { ...action, ...itemOrders }),
  command('use-power', { ...action, ...powerOrders }),
  command('swoop', { by, target }),
  command('take-off', { by }),
  command('land', { by }),
  command('mount', { ...action, carrier: declared(characterRef), seat: declared(z.enum(SEATS).optional()) }),
  command('dismount', action),
];

const chases = [
  command('start-chase', {
    by: subject(characterRef),
    /** Those who flee with `by`. Left out, it is their whole side, and everyone else pursues. */
    fleeing: open(characterRefs.optional()),
    pursuers: open(characterRefs.optional()),
    travel: open(z.array(fields({ who, mode: open(z.enum(TRAVEL_MODES)), vehicleSize: open(size.optional()) }))
      .max(LIMITS.cast)
      .optional()),
    passengers: open(z.array(fields({ who, carrier: open(characterRef) }))
      .max(LIMITS.cast)
      .optional()),
  }),
  command('manoeuvre', {
    by,
    manoeuvre: declared(z.enum(MANOEUVRES)),
    target: target.optional(),
    trick: declared(z.enum(['self', 'enemy']).optional()),
    modifiers,
  }),
  command('set-travel', { who, mode: open(z.enum(TRAVEL_MODES)), vehicleSize: open(size.optional()) }),
  command('crash-check', { who }),
];

const harm = [
  command('damage', { who, amount: open(whole(0)) }),
  command('injury-risk', { who }),
  command('fall', { who, height: open(decimetres) }),
  command('poison', { who, potency: open(rating), damage: open(whole(0)) }),
  command('swim', { who }),
  command('hold-under', { who }),
  command('rescue', { who }),
  setUsesCommand,
  command('set-status', {
who,
    wounds: veiled(whole(0).optional()),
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
  command('meal', { by, party: declared(characterRefs.optional()) }),
  command('pass-time', { hours: open(hours.optional()), minutes: open(whole(0).optional()), resting: open(flag) }),
  command('camp', {
    party: open(characterRefs.optional()),
    firstAid: open(characterRef.optional()),
    cook: open(characterRef.optional()),
    carer: open(characterRef.optional()),
    hours: open(hours.optional()),
  }),
  awardCommand,
  command('improve', {
    by,
    skill: own(traitFields.skill),
    attribute: declared(z.enum(ATTRIBUTES).optional()),
    /** The new chance of each skill that has a typed one and is touched by this. */
    chances: declared(z.record(rowRef('skills'), rating).optional()),
  }),
];

export const commandSchemas = [...checks, ...rounds, ...actions, ...chases, ...harm, ...camp, ...moraleCommands, ...conditionCommands];
