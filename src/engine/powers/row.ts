import type { z } from 'zod';
import type { powerRow } from './schema.ts';

/** `cost` is in EP, in a game that has them. */
export type Power = z.output<ReturnType<typeof powerRow<string>>> & { readonly cost?: number };
