import { z } from 'zod';
import { fields, open, secret, subject, touching, veiled } from '../../../engine/audience.ts';
import { point } from '../../../engine/board/schema.ts';
import { moraleRecord } from '../../../engine/morale/schema.ts';
import { characterRef, characterRefs, identifier, shortText, whole } from '../../../engine/schema-parts.ts';

const flag = z.boolean().optional();

export const move = z.enum(['walk', 'run', 'stand']);

export const sceneModifier = fields({
  name: open(shortText),
  amount: open(whole(-99, 99)),
  on: open(z.enum(['attacks', 'defences', 'all']).default('attacks')),
});

const holds = z.array(
  fields({ holder: touching(characterRef), held: touching(characterRef), hands: open(whole(1, 2)), pinned: open(z.boolean()) }),
);

/** All that others can do to spoil an action. In a tie it is fixed as the tie begins. */
const footing = fields({
  hand: open(identifier),
  offHand: open(identifier.nullable()),
  shocked: open(z.boolean()),
  prone: open(z.boolean().default(false)),
  holds: open(holds),
});

const turn = fields({
  who: subject(characterRef),
  waiting: open(z.boolean()),
  acted: open(z.boolean()),
  moved: open(move.nullable()),
  usedDoor: open(z.boolean().optional()),
  footing: open(footing.nullable()),
});

/** What a defence depends on that one's own action can change. */
const guard = fields({
  hand: open(identifier),
  offHand: open(identifier.nullable()),
  prone: open(flag),
  subdued: open(flag),
  fullDefence: open(flag),
});

/** What hasn't happened is left out, since a crowd's tie goes to every seat with its first action. */
const tied = fields({
  who: subject(characterRef),
  /** As the tie began. */
  guard: open(guard),
  defended: open(flag),
  /** The rest waits for the tie to end: melees left and joined, a fall, weapons knocked away, a round of shock. */
  moved: open(flag),
  struck: open(characterRefs.optional()),
  floored: open(flag),
  lost: open(z.array(identifier).optional()),
  shockTicks: open(flag),
  /** On a board: where they stood before they moved, and the door that they have opened or closed. */
  from: open(point.optional()),
  door: open(fields({ at: open(point), open: open(z.boolean()) }).optional()),
});

const tie = fields({
  members: open(z.array(tied)),
  /** As the tie began. */
  holds: open(holds),
  /** Those who have taken enough damage to lose their holds. */
  hurt: secret(characterRefs, []),
});

const slot = fields({
  initiative: veiled(z.int().nullable(), null),
  /** What secret conditions have added to it, for the last hero to roll it. */
  unseenInitiative: secret(z.int().optional()),
  who: subject(characterRefs),
  begun: open(z.boolean()),
});

const fight = fields({
  round: open(z.int().min(1)),
  /** Highest first. */
  slots: open(z.array(slot)),
  /** Those who have no turn this round: out when it began, or since. */
  absent: open(characterRefs),
  /** The turns that have come up and not ended. */
  turns: open(z.array(turn)),
  /** The turn or tie that is up has started, so there is no gap for those who wait. */
  underway: open(z.boolean()),
  /** From a tie's first action to its last. */
  tie: open(tie.nullable().default(null)),
});

/** An area attack on a board that has missed, and waits for the GM to say where it lands. */
const miss = fields({ thrower: open(characterRef), weapon: open(identifier), aimedAt: open(point) });

export const scene = fields({
  fight: open(fight.nullable()),
  holds: open(holds),
  modifiers: open(z.array(sceneModifier)),
  misses: secret(z.array(miss).optional()),
  morale: secret(moraleRecord.optional()),
});
