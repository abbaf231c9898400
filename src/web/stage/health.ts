import type { Gauge } from '../../engine/display.ts';

export const HEARTS = 5;

/** By halves. A scratch takes one, and the last goes only with the last point. */
export function heartsOf({ value, max }: Pick<Gauge, 'value' | 'max'>): number {
  if (value <= 0 || value >= max) return value <= 0 ? 0 : HEARTS;
  return Math.min(HEARTS - 0.5, Math.ceil((2 * HEARTS * value) / max) / 2);
}
