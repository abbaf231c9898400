import type { z } from 'zod';
import type { conditionCommands, conditionRow, effect, madeUp } from './schema.ts';

export type ConditionRow = z.output<typeof conditionRow>;
export type MadeUp = z.output<typeof madeUp>;
export type Effect = z.output<typeof effect>;
export type ConditionCommand = z.output<(typeof conditionCommands)[number]>;

/** With neither, until it is removed. */
export type Lasting = Pick<ConditionRow, 'rounds' | 'minutes'>;
