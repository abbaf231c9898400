import { findCharacter } from '../../../engine/cast.ts';
import { meleeWith } from '../rules/melee.ts';
import { isDown } from '../rules/status.ts';
import type { Campaign, Fighter } from '../types.ts';

export const isFairGame = (state: Campaign, who: Fighter, other: Fighter | undefined): other is Fighter =>
  other !== undefined && other.side !== who.side && !isDown(state, other);

/** The last target while they stand. */
export function knownTarget(state: Campaign, who: Fighter): Fighter | undefined {
  const { aimAt, lastTarget } = who.status.combat;
  const known = aimAt ?? lastTarget;
  const last = known === null ? meleeWith(state, who)[0] : findCharacter(state, known);
  return isFairGame(state, who, last) ? last : undefined;
}

/** Without a known target each looks in a different place, so that fire is spread. */
export function likelyTarget(state: Campaign, who: Fighter): Fighter | undefined {
  const known = knownTarget(state, who);
  if (known) return known;
  const { cast } = state;
  const opposite = cast.indexOf(who) + (cast.length >> 1);
  for (let step = 0; step < cast.length; step++) {
    const other = cast[(opposite + step) % cast.length];
    if (isFairGame(state, who, other)) return other;
  }
  return undefined;
}
