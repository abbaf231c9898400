import { z } from 'zod';
import { searchFor } from './schema-marks.ts';

/** The SHA-256 of a picture's bytes. They are stored apart from the state. */
export const pictureRef = z
  .string()
  .regex(/^[\da-f]{64}$/)
  .meta({ format: 'picture' });

const referencesIn = searchFor(({ format }) => format === 'picture');

/** The pictures that a value names in fields marked with `pictureRef`. Text that merely looks like an id is not one. */
export const picturesIn = (schema: z.ZodType, value: unknown): Set<string> =>
  new Set(referencesIn(schema, value).map(({ text }) => text));
