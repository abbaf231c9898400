import type { z } from 'zod';
import type { item } from '../src/engine/belongings/schema.ts';
import type { Command } from '../src/engine/perform.ts';

/** A step that sets what someone on a stage owns. */
export const owning = (who: string, items: z.input<typeof item>[], cash?: number) =>
  ({ do: 'edit', who, profile: { items, cash } }) as Extract<Command, { do: 'edit' }>;
