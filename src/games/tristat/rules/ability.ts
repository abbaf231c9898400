import type { Host } from '../../../engine/host.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Campaign, Fighter } from '../types.ts';
import { isDown, isIncapacitated } from './status.ts';

/**
 * Whether someone can do anything for themselves: act, defend, hold on or save their skin. Shock is no such thing, so
 * the incapacitated still roll against more of it, and roll initiative to count it down.
 */
export const canRoll = (state: Campaign, who: Fighter): boolean =>
  !isIncapacitated(who) && !isDown(state, who);

/** Whoever falls in a tie still has their own action in it. */
export const hasTiedAction = ({ scene }: Campaign, who: Fighter): boolean =>
  scene.fight?.turns.some((turn) => turn.who === who.id && turn.footing !== null) ?? false;

export const canAct = (state: Campaign, who: Fighter): boolean =>
  canRoll(state, who) || hasTiedAction(state, who);

export function barIfUnable(state: Campaign, who: Fighter, io: Host): void {
  if (canRoll(state, who)) return;
  if (isDown(state, who)) io.bar('tristat/hit-points', say('bar.down', { who: nameOf(who) }));
  else io.bar('tristat/shock', say('bar.incapacitated', { who: nameOf(who) }));
}

/** Who throws dice that would be theirs. The GM does it for those who can't. */
export const rollerFor = (state: Campaign, who: Fighter | undefined): Fighter | undefined =>
  who && canAct(state, who) ? who : undefined;
