import { z } from 'zod';
import { fields, open, subject, touching, veiled } from '../../../engine/audience.ts';
import { characterRef, characterRefs, identifier, shortText, whole } from '../../../engine/schema-parts.ts';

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
  footing: open(footing.nullable()),
});

const fight = fields({
  round: open(z.int().min(1)),
  /** Highest first. */
  slots: open(z.array(fields({ initiative: veiled(z.int().nullable(), null), who: subject(characterRefs), begun: open(z.boolean()) }))),
  /** Those who were down when the round began. */
  absent: open(characterRefs),
  /** The turns that have come up and not ended. */
  turns: open(z.array(turn)),
  /** The turn or tie that is up has started, so there is no gap for those who wait. */
  underway: open(z.boolean()),
});

export const scene = fields({
  fight: open(fight.nullable()),
  holds: open(holds),
  modifiers: open(z.array(sceneModifier)),
});
