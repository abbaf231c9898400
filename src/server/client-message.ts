import { z } from 'zod';
import { point } from '../engine/board/schema.ts';
import { picksSchema } from '../engine/heroes/picks.ts';
import { LIMITS } from '../engine/limits.ts';
import { characterRef, shortText } from '../engine/schema-parts.ts';
import { LANGUAGES, say, type Text, words } from '../engine/text.ts';
import type { ClientMessage, SeatRequest } from '../table/protocol.ts';
import { envelopeSchema } from '../table/request.ts';

const { id } = envelopeSchema.shape;

/** Ids and tokens are ours, so anything else needn't reach SQL. */
export const ownId = z.string().regex(/^[\w-]{1,64}$/);

const change = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['invite', 'renew', 'renew-gm', 'close']) }),
  z.strictObject({ do: z.literal('remove'), seat: id }),
  z.strictObject({ do: z.literal('assign'), character: characterRef, seat: id.nullable() }),
]);

const messageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  // Not strict, so that a later version's greeting gets as far as being told that it is one.
  z.object({
    type: z.literal('hello'),
    version: z.int(),
    campaign: z.string().max(200).optional(),
    token: z.string().max(200).optional(),
    watches: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('ping') }),
  z.strictObject({ type: z.literal('point'), at: point }),
  envelopeSchema.extend({ type: z.literal('request') }),
  z.strictObject({ type: z.literal('page'), id, upTo: z.int().min(0) }),
  z.strictObject({ type: z.literal('seating'), id, change }),
]);

const seatRequestSchema: z.ZodType<SeatRequest> = z
  .strictObject({
    // Whoever knows the id can ask for the seat's token again, so it must be as hard to guess.
    id: id.min(32),
    name: shortText,
    characters: z.array(characterRef).max(LIMITS.cast),
    hero: picksSchema.extend({ language: z.enum(LANGUAGES) }).optional(),
  })
  .refine(({ characters, hero }) => characters.length > 0 || hero, { path: ['characters'] });

/** An unreadable message's id is kept where it has one, so that its sender can be told which it was. */
export type Reading<T> = { readonly message: T } | { readonly problem: Text; readonly id?: string };

const unreadable = (place: string): Text => say('refusal.bad-message', { place: words(place) });

function read<T>(schema: z.ZodType<T>, text: string): Reading<T> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { problem: unreadable('JSON') };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { message: parsed.data };
  const place = parsed.error.issues[0]?.path.join(' › ') || 'JSON';
  return { problem: unreadable(place), id: id.safeParse((json as { id?: unknown } | null)?.id).data };
}

export const readMessage = (text: string): Reading<ClientMessage> => read(messageSchema, text);

export const readSeatRequest = (text: string): Reading<SeatRequest> => read(seatRequestSchema, text);
