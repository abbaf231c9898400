import { z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import {
  characterRef,
  characterRefs,
  namedModifiers,
  rowRef,
  whole,
} from '../../../engine/schema-parts.ts';
import { ABSENCES, ATTRIBUTES, CHASE_BONUSES, POSTURES, SEATS, TRAVEL_MODES, WATER } from '../terms.ts';
import { size } from './sheet.ts';

const minutes = z.number().min(0);

/** A reading of the campaign's clock. The mark lets a file carry it to a campaign with another clock. */
const moment = minutes.meta({ format: 'moment' });

/** What a check is made against. */
export const traitFields = { skill: rowRef('skills').optional(), attribute: z.enum(ATTRIBUTES).optional() };

export const statusSchema = z.strictObject({
  wounds: z.int().min(0),
  unconscious: z.boolean(),
  dead: z.boolean(),
  /** By the clock. Rolled when time first passes, if it isn't known. */
  wakesAt: moment.nullable(),
  /** One that never heals is permanent. */
  injuries: z.array(z.strictObject({ part: rowRef('injuries').nullable(), healsAt: moment.nullable() })),
  /** Since last being hurt: whether first aid has helped, and how many tries at it have failed. */
  aided: z.boolean(),
  failedAid: z.int().min(0),
  /** Rest that doesn't yet make a whole hour. */
  restedMinutes: minutes,
  /** The last check, if it failed and so might be tried again. */
  failedCheck: z.strictObject({ ...traitFields, retry: whole(0), modifiers: namedModifiers }).nullable(),

  posture: z.enum(POSTURES),
  hiding: z.boolean(),
  water: z.enum(WATER).nullable(),
  flying: z.boolean(),
  carrier: characterRef.nullable(),
  seat: z.enum(SEATS),

  inHand: rowRef('weapons').nullable(),
  dropped: z.array(rowRef('weapons')),
  /** The actions left until each weapon is ready again. */
  unready: z.array(z.strictObject({ weapon: rowRef('weapons'), actions: whole(1) })),
  lastWeapon: rowRef('weapons').nullable(),
  lastTarget: characterRef.nullable(),
  lastDistance: z.number().min(0).nullable(),

  absent: z.enum(ABSENCES).nullable(),
  surprised: z.boolean(),
  /** Those whom they are in melee with. */
  engaged: characterRefs,
  initiative: whole().nullable(),
  acted: z.boolean(),
  moved: z.boolean(),
  /** A flyer's check this round, and whom it last came down on. */
  flyCheck: z.enum(['passed', 'failed']).nullable(),
  prey: characterRef.nullable(),
});

const runner = z.strictObject({
  who: characterRef,
  role: z.enum(['fleeing', 'pursuing']),
  mode: z.enum(TRAVEL_MODES),
  vehicleSize: size,
  /** The pursuers whom they have shaken off. */
  escaped: characterRefs,
});

const chase = z.strictObject({
  runners: z.array(runner).max(LIMITS.cast),
  /** Each waits for `who`'s next action, or for the next one against `against`. */
  bonuses: z.array(
    z.strictObject({ kind: z.enum(CHASE_BONUSES), who: characterRef, against: characterRef.nullable() }),
  ),
  /** Those who have just crashed. The chase turns into a fight as soon as the action is over. */
  crashed: characterRefs,
});

export const sceneSchema = z.strictObject({
  /** `null` when there is neither a fight nor a chase. */
  round: z.int().min(1).nullable(),
  /** Everyone in this round, by initiative. */
  order: characterRefs,
  current: characterRef.nullable(),
  upcoming: characterRefs,
  waiting: characterRefs,
  /** Those who waited and have now broken in. */
  interrupting: characterRefs,
  chase: chase.nullable(),
});
