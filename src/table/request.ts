import { z } from 'zod';
import { LIMITS } from '../engine/limits.ts';
import type { Refused } from '../engine/refusal.ts';

const key = z.string().max(1000);
const waive = z.array(key).max(100);

const command = z.looseObject({ do: z.string() });

/** The id of a waiting action. Without it, the request is about what the envelope's revision showed. */
const of = key.optional();

const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('act'),
    command,
    /** More commands, which are saved and undone with it. */
    also: z
      .array(command)
      .max(LIMITS.shelf + 100)
      .optional(),
    force: z.boolean().optional(),
    waive: waive.optional(),
    secret: z.boolean().optional(),
    /** Start from the dice of the action that was just undone. */
    sameDice: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('answer'),
    of,
    /** Faces, an option's id, or `null` to let the app roll. */
    answers: z
      .array(z.strictObject({ key, value: z.union([z.array(z.number()).max(LIMITS.number), key, z.null()]) }))
      .min(1)
      .max(LIMITS.cast),
  }),
  /** Plays the waiting action, or else the last one, again with the same dice and these modifiers left out. */
  z.strictObject({ type: z.literal('amend'), of, waive }),
  /** Takes back real dice that were entered wrongly, in the waiting action or else the last one. */
  z.strictObject({ type: z.literal('retract'), of, key }),
  z.strictObject({ type: z.literal('cancel'), of }),
  /** With `run`, all that a run has played since a person last acted. */
  z.strictObject({ type: z.literal('undo'), run: z.boolean().optional() }),
  z.strictObject({ type: z.literal('redo') }),
  /** Lets the foes play themselves, or stops them. */
  z.strictObject({ type: z.literal('run'), on: z.boolean() }),
]);

export type Request = z.infer<typeof requestSchema>;

export const envelopeSchema = z.strictObject({
  /** Random, and the same when the request is sent again. */
  id: z.string().min(1).max(64),
  /** The revision that the sender was looking at. */
  revision: z.int().min(0),
  request: requestSchema,
});

export type Envelope = z.infer<typeof envelopeSchema>;

export type Reply = { readonly ok: true } | ({ readonly ok: false } & Refused);
