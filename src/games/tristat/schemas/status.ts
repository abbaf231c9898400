import { z } from 'zod';
import { conditionFields } from '../../../engine/conditions/schema.ts';
import { powerFields } from '../../../engine/powers/schema.ts';
import { fields, open, veiled } from '../../../engine/audience.ts';
import { WITHDRAWALS } from '../../../engine/morale/terms.ts';
import { characterRef, characterRefs, rowRef, whole } from '../../../engine/schema-parts.ts';

const count = z.int().min(0);
const flag = z.boolean().default(false);
const weaponOrNone = rowRef('weapons').nullable();
const someone = characterRef.nullable().default(null);

export const stance = z.enum(['aim', 'total-attack', 'full-defence']);

const wound = fields({
  points: veiled(z.int().min(1)),
  multiplier: veiled(whole(1, 99).default(1)),
  /** Emergency response has been tried on it. */
  treated: veiled(flag),
  /** Counted towards its next tick of healing. */
  minutes: veiled(count.default(0)),
});

/** The clocks that run in turns and rounds. */
const combat = fields({
  /** This round: the defences that raise the penalty, whether the last was critical, and a lost escape. */
  defences: open(count.default(0)),
  nimble: veiled(flag),
  subdued: open(flag),
  /** Until their initiative next comes up. */
  stance: open(stance.nullable().default(null)),
  /** On their next turn. */
  aimAt: open(someone),
  fumbled: open(flag),
  /** The weapon that was nearly knocked away, in this round and in the next. */
  shaky: open(weaponOrNone.default(null)),
  shakyNext: open(weaponOrNone.default(null)),
  /** The latest partner in melee, and the others. `meleeWith` reads them. */
  inMeleeWith: open(someone),
  alsoInMeleeWith: open(characterRefs.default([])),
  lastTarget: veiled(someone),
});

/** The clocks that run in minutes. */
const recovery = fields({
  reviveTried: veiled(flag),
  untilSurgery: veiled(count.default(0)),
  /** Counted towards the next whole hour. */
  nursedMinutes: veiled(count.default(0)),
  restedMinutes: veiled(count.default(0)),
});

export const status = fields({
  /** Oldest first. HP is the maximum less these. */
  wounds: veiled(z.array(wound)),
  epSpent: veiled(count),
  /** `null` is the first weapon on the sheet, and `unarmed` an empty hand. */
  hand: veiled(weaponOrNone),
  offHand: open(weaponOrNone),
  /** The latest weapon that was knocked away, and the others. `droppedBy` reads them. */
  dropped: veiled(weaponOrNone),
  alsoDropped: veiled(z.array(rowRef('weapons')).default([])),
  /** The rounds gone from each magazine. */
  fired: veiled(z.record(z.string().max(100), count)),
  prone: open(z.boolean()),
  shockRounds: veiled(count),
  incapacitated: veiled(z.boolean()),
  /** Minutes left. */
  knockedOut: veiled(count),
  /** Cared for, and so not dying. */
  tended: open(z.boolean()),
  /** By the GM's word or since before an edit, whatever the HP. */
  dead: veiled(z.boolean()),
  armourRevealed: veiled(z.boolean()),
  /** Out of the fight without being down. */
  absent: open(z.enum(WITHDRAWALS).nullable().optional()),
  combat: open(combat),
  recovery: veiled(recovery),
  ...conditionFields,
  ...powerFields,
});
