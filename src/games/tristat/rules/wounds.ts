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

/** Takes up to `points` off one wound. What it doesn't need is returned. */
export function mend(status: Status, wound: Wound, points: number): number {
  const healed = Math.min(points, wound.points);
  wound.points -= healed;
  if (wound.points === 0) status.wounds = status.wounds.filter((other) => other !== wound);
  return points - healed;
}

/** Gives HP back whatever the multipliers, the slowest wound first. */
export function restore(status: Status, points: number): void {
  woundQueue(status).reduce((left, wound) => mend(status, wound, left), points);
}

/** A wound keeps its count of hours, also when it joins the ordinary pool. */
export function setMultiplier(status: Status, wound: Wound, multiplier: number): void {
  const pool = status.wounds.find((other) => other !== wound && !isCritical(other));
  wound.multiplier = multiplier;
  if (isCritical(wound) || !pool) return;
  pool.points += wound.points;
  pool.minutes = Math.max(pool.minutes, wound.minutes);
  mend(status, wound, wound.points);
}
