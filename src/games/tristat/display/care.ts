import { duration, say, type Text } from '../../../engine/text.ts';
import { HOUR } from '../../../engine/time.ts';
import { canRoll } from '../rules/ability.ts';
import { MEDICAL } from '../rules/medicine.ts';
import { type Care, hoursToRecover } from '../rules/mending.ts';
import { levelOf } from '../skills.ts';
import type { Campaign, Fighter } from '../types.ts';

/** What camp gives unless the GM says otherwise: rest, and nursing if they have it already or a friend knows how. */
export function careAtHand(state: Campaign, who: Fighter): Care {
  const isNurse = (other: Fighter): boolean =>
    other !== who && other.side === who.side && levelOf(other, MEDICAL) > 0 && canRoll(state, other);
  return { resting: true, nursed: who.status.tended || state.cast.some(isNurse) };
}

export function outlook(state: Campaign, who: Fighter): Text | undefined {
  const care = careAtHand(state, who);
  const hours = care.nursed && hoursToRecover(state, who, care);
  return hours ? say('recovery.well-nursed', { time: duration(hours * HOUR) }) : undefined;
}
