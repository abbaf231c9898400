import { z } from 'zod';
import { identifier, shortText } from '../schema-parts.ts';
import { COLOURS, EMBLEMS } from '../terms.ts';

/** All that someone chooses of a hero. The figures and the gear follow from it. */
export const picksSchema = z.strictObject({
  origin: identifier,
  role: identifier,
  name: shortText,
  emblem: z.enum(EMBLEMS),
  colour: z.enum(COLOURS),
});

export type Picks = Readonly<z.output<typeof picksSchema>>;
