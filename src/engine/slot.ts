import type { z } from 'zod';

/** Stands for a type that depends on the game. `Filled` puts that in. */
export type Slot<Name extends string> = { readonly slot: Name };

export const slot = <Name extends string>(_name: Name, schema: z.ZodType): z.ZodType<Slot<Name>> =>
  schema as z.ZodType<Slot<Name>>;
