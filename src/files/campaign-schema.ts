import { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { identifier, whole } from '../engine/schema-parts.ts';
import { LIMITS } from '../engine/limits.ts';
import { profileSchema, schemasOf } from '../engine/schemas.ts';
import type { Text } from '../engine/text.ts';
import type { Campaign } from '../table/record.ts';

/** What a campaign file says it is. */
export const CAMPAIGN_FORMAT = 'rollunder-campaign';

// What a journal holds is checked as far as the screens rely on it. Fields beyond these are kept as they are.

const text: z.ZodType<Text> = z.lazy(() =>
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
    }),
  ),
});

const event = z.looseObject({
  key: z.string(),
  values: values.optional(),
  rule: z.string().optional(),
  who: z.string().optional(),
  target: z.string().optional(),
  roll: z.looseObject({ sides: z.int(), faces: z.array(z.int()), total: z.number() }).optional(),
  sums: z.array(sum).optional(),
  harm: z.number().optional(),
  tone: z.string().optional(),
});

const asked = { key: z.string(), purpose: z.string(), by: z.string().optional() };

const question = z.discriminatedUnion('kind', [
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
]);

const patch = z.array(
  z.strictObject({
    op: z.enum(['add', 'remove', 'replace']),
    path: z.string().startsWith('/'),
    value: z.unknown().optional(),
  }),
);

const participant = profileSchema
  .pick({ name: true, side: true, hidden: true, emblem: true, colour: true })
  .extend({ id: identifier });

export function campaignSchema(game: Game): z.ZodType<Campaign> {
  const { state, command } = schemasOf(game);
  const story = {
    action: z.looseObject({
      command,
      answers: z.record(z.string(), z.union([z.array(z.int()), z.string()])),
      force: z.boolean().optional(),
      waive: z.array(z.string()).optional(),
    }),
    author: z.string().nullable(),
    secret: z.boolean(),
    events: z.array(event),
    cast: z.array(participant),
  };
  const entry = z.looseObject({
    ...story,
    number: z.int(),
    at: z.iso.datetime({ offset: true }),
    redo: patch,
    undo: patch,
  });
  const campaign = z
    .object({
      state,
      pending: z.looseObject({ ...story, since: z.int(), questions: z.array(question).min(1) }).nullable(),
      cursor: z.int().min(0),
      journal: z.array(entry).refine((entries) => entries.every(({ number }, at) => number === at + 1)),
    })
    .refine(({ cursor, journal }) => cursor <= journal.length, { path: ['cursor'] });
  return campaign as z.ZodType as z.ZodType<Campaign>;
}
