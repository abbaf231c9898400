import type { z } from 'zod';
import type { item, itemRow } from './schema.ts';

export type ItemRow = z.output<typeof itemRow>;
export type Item = Readonly<z.output<typeof item>>;

export type BelongingsRule = 'belongings/ammunition' | 'belongings/items' | 'belongings/loot';
