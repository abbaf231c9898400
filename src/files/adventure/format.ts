import type { Adventure } from '../../engine/adventures/types.ts';
import type { Row } from '../../engine/state.ts';
import { MEGABYTE } from '../pictures/limits.ts';

/** What an adventure's file says it is. */
export const ADVENTURE_FORMAT = 'rollunder-adventure';

export const ADVENTURE_VERSION = 1;

export const ADVENTURE_NAME = 'adventure.json';

/** In bytes. */
export const ADVENTURE_LIMITS = {
  /** The zip, and also all that is unpacked from it, since its pictures are checked before any is stored. */
  file: 100 * MEGABYTE,
  /** With room for an editor's indentation. */
  json: 8 * MEGABYTE,
} as const;

/** An adventure, and the rows that it names which are not as the game ships them. */
export type Parcel = {
  readonly adventure: Adventure;
  readonly tables: Readonly<Record<string, readonly Row[] | undefined>>;
};
