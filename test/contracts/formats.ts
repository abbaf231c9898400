import { FORMAT_VERSION } from '../../src/table/record.ts';

/** The latest stored format that users have. A release raises it, which freezes that format's shapes and fixtures. */
export const LAST_RELEASED_FORMAT: number = 2;

/** Whatever records today's format calls this first. */
export function requireOpenFormat(version: number = FORMAT_VERSION): void {
  if (version <= LAST_RELEASED_FORMAT)
    throw new Error(
      `Format ${version} is released, so what records it is never remade. Raise FORMAT_VERSION.`,
    );
}
