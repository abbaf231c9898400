import { z } from 'zod';
import { characterRef, rowRef, whole } from '../../../engine/schema-parts.ts';

const count = z.int().min(0);
const flag = z.boolean().default(false);
const weaponOrNone = rowRef('weapons').nullable();
const someone = characterRef.nullable().default(null);

export const stance = z.enum(['aim', 'total-attack', 'full-defence']);

const wound = z.strictObject({
  points: z.int().min(1),
  multiplier: whole(1, 99).default(1),
  /** Emergency response has been tried on it. */
  treated: flag,
  /** Counted towards its next tick of healing. */
  minutes: count.default(0),
});

/** The clocks that run in turns and rounds. */
const combat = z.strictObject({
  /** This round: the defences that raise the penalty, whether the last was critical, and a lost escape. */
  defences: count.default(0),
  nimble: flag,
  subdued: flag,
  /** Until their initiative next comes up. */
  stance: stance.nullable().default(null),
  /** On their next turn. */
  aimAt: someone,
  fumbled: flag,
  /** The weapon that was nearly knocked away, in this round and in the next. */
  shaky: weaponOrNone.default(null),
  shakyNext: weaponOrNone.default(null),
  inMeleeWith: someone,
  lastTarget: someone,
});

/** The clocks that run in minutes. */
const recovery = z.strictObject({
  reviveTried: flag,
  untilSurgery: count.default(0),
  /** Counted towards the next whole hour. */
  nursedMinutes: count.default(0),
  restedMinutes: count.default(0),
});

export const status = z.strictObject({
  /** Oldest first. HP is the maximum less these. */
  wounds: z.array(wound),
  epSpent: count,
  /** `null` is the first weapon on the sheet, and `unarmed` an empty hand. */
  hand: weaponOrNone,
  offHand: weaponOrNone,
  dropped: weaponOrNone,
  /** The rounds gone from each magazine. */
  fired: z.record(z.string().max(100), count),
  prone: z.boolean(),
  shockRounds: count,
  incapacitated: z.boolean(),
  /** Minutes left. */
  knockedOut: count,
  /** Cared for, and so not dying. */
  tended: z.boolean(),
  /** By the GM's word, whatever the HP. */
  dead: z.boolean(),
  armourRevealed: z.boolean(),
  combat,
  recovery,
});
