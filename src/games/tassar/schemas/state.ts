import { z } from 'zod';
import { conditionFields } from '../../../engine/conditions/schema.ts';
import { powerFields } from '../../../engine/powers/schema.ts';
import { fields, open, secret, subject, touching, veiled } from '../../../engine/audience.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { moraleRecord } from '../../../engine/morale/schema.ts';
import {
  characterRef,
  characterRefs, difficulty,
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

export const statusSchema = fields({
  wounds: veiled(z.int().min(0)),
  unconscious: open(z.boolean()),
  dead: open(z.boolean()),
  /** By the clock. Rolled when time first passes, if it isn't known. */
  wakesAt: veiled(moment.nullable()),
  /** One that never heals is permanent. */
  injuries: open(z.array(fields({ part: open(rowRef('injuries').nullable()), healsAt: veiled(moment.nullable(), 0) }))),
  /** Since last being hurt: whether first aid has helped, and how many tries at it have failed. */
  aided: open(z.boolean()),
  failedAid: veiled(z.int().min(0)),
  /** Rest that doesn't yet make a whole hour. */
  restedMinutes: veiled(minutes),
  /** The last check, if it failed and so might be tried again. */
  failedCheck: veiled(fields({ skill: veiled(traitFields.skill), attribute: veiled(traitFields.attribute), helpers: veiled(characterRefs.optional()), retry: veiled(whole(0)), modifiers: veiled(namedModifiers), difficulty: veiled(difficulty) }).nullable()),

  posture: open(z.enum(POSTURES)),
  hiding: open(z.boolean()),
  water: open(z.enum(WATER).nullable()),
  flying: open(z.boolean()),
  carrier: touching(characterRef.nullable()),
  seat: open(z.enum(SEATS)),

  inHand: open(rowRef('weapons').nullable()),
  dropped: open(z.array(rowRef('weapons'))),
  /** The actions left until each weapon is ready again. */
  unready: veiled(z.array(fields({ weapon: veiled(rowRef('weapons')), actions: veiled(whole(1)) }))),
  lastWeapon: veiled(rowRef('weapons').nullable()),
  lastTarget: veiled(characterRef.nullable()),
  lastDistance: veiled(z.number().min(0).nullable()),

  absent: open(z.enum(ABSENCES).nullable()),
  surprised: open(z.boolean()),
  /** Those whom they are in melee with. */
  engaged: open(characterRefs),
  initiative: veiled(whole().nullable()),
  /** What secret conditions have added to it. */
  unseenInitiative: secret(z.int().optional()),
  acted: open(z.boolean()),
  moved: open(z.boolean()),
  /** A flyer's check this round, and whom it last came down on. */
  flyCheck: open(z.enum(['passed', 'failed']).nullable()),
  prey: open(characterRef.nullable()),
  /** On a board, this round: whether they have opened or closed a door, and passed the swim check. */
  usedDoor: open(z.boolean().optional()),
  afloat: open(z.boolean().optional()),

  ...conditionFields,
  ...powerFields,
});

const runner = fields({
  who: subject(characterRef),
  role: open(z.enum(['fleeing', 'pursuing'])),
  mode: open(z.enum(TRAVEL_MODES)),
  vehicleSize: open(size),
  /** The pursuers whom they have shaken off. */
  escaped: open(characterRefs),
});

const chase = fields({
  runners: open(z.array(runner).max(LIMITS.cast)),
  /** Each waits for `who`'s next action, or for the next one against `against`. */
  bonuses: open(z.array(
    fields({ kind: open(z.enum(CHASE_BONUSES)), who: subject(characterRef), against: subject(characterRef.nullable()) }),
  )),
  /** Those who have just crashed. The chase turns into a fight as soon as the action is over. */
  crashed: open(characterRefs),
});

export const sceneSchema = fields({
  /** `null` when there is neither a fight nor a chase. */
  round: open(z.int().min(1).nullable()),
  /** Everyone in this round, by initiative. */
  order: open(characterRefs),
  current: open(characterRef.nullable()),
  upcoming: open(characterRefs),
  waiting: open(characterRefs),
  /** Those who waited and have now broken in. */
  interrupting: open(characterRefs),
  chase: open(chase.nullable()),
  morale: secret(moraleRecord.optional()),
});
