import type { z } from 'zod';
import type { belongingsCommands, item, itemOrders, itemRow } from './schema.ts';

export type ItemRow = z.output<typeof itemRow>;
export type Item = Readonly<z.output<typeof item>>;

export type ItemOrders = Readonly<z.output<z.ZodObject<typeof itemOrders>>>;

type Commands = z.output<(typeof belongingsCommands)[number]>;

/** Its lists are only read. */
export type Orders<Name extends Commands['do'], C = Extract<Commands, { do: Name }>> = {
  readonly [Field in keyof C]: Readonly<C[Field]>;
};

export type BelongingsRule = 'belongings/ammunition' | 'belongings/items' | 'belongings/loot';
