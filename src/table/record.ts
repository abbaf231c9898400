import { z } from 'zod';
import type { Command } from '../engine/perform.ts';
import { identifier } from '../engine/schema-parts.ts';
import { profileSchema } from '../engine/state-schema.ts';
import { storedStateSchema } from './stored-state.ts';
import { eventSchema, questionSchema } from './event-schema.ts';

/** The version of everything in this file, wherever it is stored. */
export const FORMAT_VERSION = 2;

const participantSchema = profileSchema
  .pick({ name: true, side: true, hidden: true, emblem: true, colour: true })
  .extend({ id: identifier });

/** A character as they were at the time, so that an entry still reads when they are gone. */
export type Participant = z.infer<typeof participantSchema>;

export type Listed = Participant & { readonly photo?: string };

const listOf = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

/** As it was given, perhaps to an earlier release. It must pass today's schema before it is run again. */
const givenCommand = z.looseObject({ do: z.string() });

const storySchema = z.object({
  action: z.object({
    command: givenCommand,
    also: listOf(givenCommand).optional(),
    answers: z.record(z.string(), z.union([listOf(z.int()), z.string()])),
    force: z.boolean().optional(),
    waive: listOf(z.string()).optional(),
  }),
  /** The player who asked for it, or `null` for the GM. */
  author: z.string().nullable(),
  /** Players see nothing of it. */
  secret: z.boolean(),
  /** A run played it, and no person. */
  auto: z.literal(true).optional(),
  /** The keys of the answers that are real dice, in the order they came. */
  entered: listOf(z.string()).optional(),
  events: listOf(eventSchema),
  cast: listOf(participantSchema),
});

/** An action, finished or not, and what it has told so far. */
export type Story = z.infer<typeof storySchema>;

/** `opened` has checked it against the game. */
const checkedCommand = givenCommand as z.ZodType as z.ZodType<Command>;

const waitingSchema = storySchema.extend({
  action: storySchema.shape.action.extend({
    command: checkedCommand,
    also: listOf(checkedCommand).optional(),
  }),
  /** The revision at which the action began. */
  since: z.int(),
  /** The cursor then, and the id of the request. Release 1 kept neither. */
  after: z.int().optional(),
  id: z.string().optional(),
  /** With none, it waits for its turn. */
  questions: listOf(questionSchema),
});

/** An action that has begun, and changed nothing yet. */
export type Waiting = z.infer<typeof waitingSchema>;

const pendingSchema = waitingSchema.extend({ behind: listOf(waitingSchema).optional() });

/** The first of the waiting actions, with the rest in the order they began. */
export type Pending = z.infer<typeof pendingSchema>;

const path = z.string().startsWith('/');

const patchSchema = listOf(
  z.discriminatedUnion('op', [
    z.strictObject({ op: z.enum(['add', 'replace']), path, value: z.unknown() }),
    z.strictObject({ op: z.literal('remove'), path }),
  ]),
);

/** A JSON patch against the stored state. */
export type Patch = z.infer<typeof patchSchema>;

export const entrySchema = storySchema.extend({
  /** Its place in the journal, from 1. */
  number: z.int(),
  /** How many entries players have been told, with this one. Release 1 didn't count them apart. */
  told: z.int().min(0).optional(),
  /** How many entries a run has played in a row, with this one. */
  streak: z.int().min(1).optional(),
  at: z.iso.datetime({ offset: true }),
  /** Both are `null` where the journal can be read but no longer replayed. */
  redo: patchSchema.nullable(),
  undo: patchSchema.nullable(),
});

export type Entry = z.infer<typeof entrySchema>;

export const headSchema = z.object({
  state: storedStateSchema,
  /** It has changed nothing yet, so a damaged one is dropped as if it had been cancelled. */
  pending: pendingSchema.nullable().catch(null),
  /** How many of the journal's entries are in force. The rest have been undone. */
  cursor: z.int().min(0),
});

/** All of a campaign but its journal. */
export type Head = z.infer<typeof headSchema>;

/** A whole campaign, as it moves between homes. */
export type Campaign = Head & { readonly journal: readonly Entry[] };

export const recordSchema = headSchema.extend({
  id: z.string(),
  version: z.literal(FORMAT_VERSION),
  /** Rises by one with every change. */
  revision: z.int().min(0),
  updated: z.iso.datetime().catch(new Date(0).toISOString()),
  /** The ids of the latest requests, so that one sent twice applies once. */
  applied: listOf(z.string()).catch([]),
  /** The foes are playing themselves. It is outside the head, so that neither an undo nor an import sets them off. */
  running: z.boolean().optional(),
});

/** What a store writes with every change. */
export type CampaignRecord = z.infer<typeof recordSchema>;
