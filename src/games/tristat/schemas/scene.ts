import { z } from 'zod';
import { characterRef, characterRefs, identifier, shortText, whole } from '../../../engine/schema-parts.ts';

export const move = z.enum(['walk', 'run', 'stand']);

export const sceneModifier = z.strictObject({
  name: shortText,
  amount: whole(-99, 99),
  on: z.enum(['attacks', 'defences', 'all']).default('attacks'),
});

const holds = z.array(
  z.strictObject({ holder: characterRef, held: characterRef, hands: whole(1, 2), pinned: z.boolean() }),
);

/** All that others can do to spoil an action. In a tie it is fixed as the tie begins. */
const footing = z.strictObject({
  hand: identifier,
  offHand: identifier.nullable(),
  shocked: z.boolean(),
prone: z.boolean().default(false),
  holds,
});

const turn = z.strictObject({
  who: characterRef,
  waiting: z.boolean(),
  acted: z.boolean(),
  moved: move.nullable(),
  footing: footing.nullable(),
});

const fight = z.strictObject({
  round: z.int().min(1),
  /** Highest first. Players get `null` for the initiative of foes. */
  slots: z.array(z.strictObject({ initiative: z.int().nullable(), who: characterRefs, begun: z.boolean() })),
  /** Those who were down when the round began. */
  absent: characterRefs,
  /** The turns that have come up and not ended. */
  turns: z.array(turn),
  /** The turn or tie that is up has started, so there is no gap for those who wait. */
  underway: z.boolean(),
});

export const scene = z.strictObject({
  fight: fight.nullable(),
  holds,
  modifiers: z.array(sceneModifier),
});
