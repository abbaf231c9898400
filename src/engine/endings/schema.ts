import { z } from 'zod';
import { command, fields, open, secret } from '../audience.ts';
import { LIMITS } from '../limits.ts';

/** As much as a TV can show at once. */
export const STORY_LENGTH = 1500;

/** How much of a note or a scene's recap a drafted story takes. */
export const NOTE_LENGTH = 200;

const story = z.string().max(STORY_LENGTH).optional();

/** An evening that has ended. Its story is a `draft` until it opens the next one. */
const eveningSchema = fields({ number: open(z.int().min(1)), draft: secret(story), told: open(story) });

export const eveningsField = open(z.array(eveningSchema).max(LIMITS.shelf).optional());

export const eveningCommands = [
  /** With `finale`, the story ends with it. */
  command('end-evening', { text: secret(story), finale: secret(z.boolean().optional()) }),
  /** Without a text, it tells the one that the last evening ended with. */
  command('begin-evening', { text: secret(story) }),
] as const;
