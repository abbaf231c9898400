import type { Game } from '../engine/game.ts';
import { same } from '../engine/same.ts';
import type { Recruit } from '../engine/state.ts';
import { mapValues, type Shape, shapeOf } from './reading/shape.ts';
import { branchFor } from './writing/as-written.ts';

function changed(union: Shape, value: unknown, change: (moment: number) => number): unknown {
  const { format, items = {}, properties, additionalProperties } = branchFor(union, value);
  if (typeof value === 'number') return format === 'moment' ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => changed(items, item, change));
  if (typeof value !== 'object' || value === null) return value;
  return mapValues(value as Record<string, unknown>, (inner, key) =>
    changed(properties?.[key] ?? (additionalProperties || {}), inner, change),
  );
}

/** With a change to each time by the campaign's clock, such as when an injury heals. */
export function withMoments(game: Game, recruit: Recruit, change: (moment: number) => number): Recruit {
  if (!recruit.status) return recruit;
  return { ...recruit, status: changed(shapeOf(game.schemas.status), recruit.status, change) as object };
}

export const hasMoments = (game: Game, recruit: Recruit): boolean =>
  !same(
    recruit,
    withMoments(game, recruit, () => -1),
  );
