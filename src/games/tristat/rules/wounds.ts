import type { Status, Wound } from '../types.ts';

/** The order of healing: the slowest first, and the oldest among equals. */
export const woundQueue = ({ wounds }: Status): Wound[] =>
  wounds.toSorted((a, b) => b.multiplier - a.multiplier);

export const isCritical = (wound: Wound): boolean => wound.multiplier > 1;

/** All ordinary damage is one pool. */
export function addWound({ wounds }: Status, points: number, multiplier: number): void {
  if (points <= 0) return;
  if (multiplier === 1)
    for (const pool of wounds) if (pool.multiplier === 1) return void (pool.points += points);
  wounds.push({ points, multiplier, treated: false, minutes: 0 });
}

export function dropHealed(status: Status): void {
  status.wounds = status.wounds.filter(({ points }) => points > 0);
}

/** Gives HP back whatever the multipliers, the slowest wound first. */
export function restore(status: Status, points: number): void {
  let left = points;
  for (const wound of woundQueue(status)) {
    const healed = Math.min(left, wound.points);
    wound.points -= healed;
    left -= healed;
  }
  dropHealed(status);
}

/** Critical wounds join the ordinary pool, which keeps the highest count of hours among them. */
export function makeOrdinary(status: Status, wounds: readonly Wound[]): void {
  let pool = status.wounds.find((other) => !isCritical(other));
  for (const wound of wounds) {
    wound.multiplier = 1;
    pool ??= wound;
    if (wound === pool) continue;
    pool.points += wound.points;
    pool.minutes = Math.max(pool.minutes, wound.minutes);
    wound.points = 0;
  }
  dropHealed(status);
}

export function lowerMultiplier(status: Status, wound: Wound): void {
  if (wound.multiplier > 2) wound.multiplier--;
  else makeOrdinary(status, [wound]);
}
