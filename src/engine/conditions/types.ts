import type { z } from 'zod';
import type { conditionRow, effect } from './schema.ts';

export type ConditionRow = z.output<typeof conditionRow>;
export type Effect = z.output<typeof effect>;
