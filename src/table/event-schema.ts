import { z } from 'zod';
import { point } from '../engine/board/schema.ts';
import type { GameEvent } from '../engine/event.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Question } from '../engine/question.ts';
import { whole } from '../engine/schema-parts.ts';

// What a stored action told and asked. Keys and rule ids stay open here, since an old log keeps its own.

const text: z.ZodType = z.lazy(() =>
  z.union([
    z.string(),
    z.strictObject({ key: z.string(), values }),
    z.strictObject({ words: z.string() }),
    z.strictObject({ who: z.string() }),
    z.strictObject({ list: z.array(text) }),
    z.strictObject({ minutes: z.number() }),
  ]),
);

const values = z.record(z.string(), z.union([z.number(), text]));

const flag = z.boolean().optional();

const sum = z.looseObject({
  purpose: z.string(),
  who: z.string().optional(),
  total: z.number(),
  parts: z.array(
    z.looseObject({
      rule: z.string(),
      label: text,
      amount: z.number(),
      operation: z.enum(['add', 'on-roll', 'times', 'halve', 'at-least', 'at-most']),
      standIn: flag,
      of: z.string().optional(),
      secret: flag,
      unseen: flag,
      waived: flag,
    }),
  ),
});

export const eventSchema = z.looseObject({
  key: z.string(),
  values: values.optional(),
  seenValues: values.optional(),
  rule: z.string().optional(),
  who: z.string().optional(),
  target: z.string().optional(),
  roll: z.looseObject({ sides: z.int(), faces: z.array(z.int()), total: z.number() }).optional(),
  sums: z.array(sum).optional(),
  harm: z.number().optional(),
  tone: z.string().optional(),
  standIn: flag,
  measured: flag,
  motion: z.union([z.enum(['blow', 'shot']), z.strictObject({ at: point, radius: z.number() })]).optional(),
  secret: flag,
}) as z.ZodType as z.ZodType<GameEvent>;

const asked = { key: z.string(), purpose: z.string(), by: z.string().optional() };

export const questionSchema = z.discriminatedUnion('kind', [
  z.looseObject({
    ...asked,
    kind: z.literal('roll'),
    dice: z.looseObject({ count: whole(0), sides: whole(1, LIMITS.sides), paired: z.boolean() }),
    need: sum.optional(),
  }),
  z.looseObject({
    ...asked,
    kind: z.literal('choice'),
    prompt: text,
    rule: z.string().optional(),
    options: z.array(z.looseObject({ id: z.string(), label: text, hint: text.optional() })).min(1),
    suggested: z.string(),
  }),
]) as z.ZodType as z.ZodType<Question>;
