import { characterOf } from '../../../engine/cast.ts';
import { TWO_DICE } from '../../../engine/dice.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { NO_PARTS, type Parts } from '../../../engine/sum.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { rollDamage, takePlainHit } from './damage.ts';
import { meleeWith } from './melee.ts';
import { type Check, onRoll } from './roll.ts';

const RULE = 'tristat/shooting-into-melee';
const SAME_SIZE = onRoll(RULE, 'part.into-melee', 1);
const SMALLER = onRoll(RULE, 'part.into-melee', 2);
export const CAREFUL = onRoll(RULE, 'part.careful', 2);

/** Of several, the one who last came to blows with the target. */
export const friendInMelee = (state: Campaign, shooter: Fighter, target: Fighter): Fighter | undefined =>
  meleeWith(state, target).find((other) => other !== shooter && other.side === shooter.side);

export function friendAtRisk(
  { state, actor }: Action,
  target: Fighter,
  named: CharacterId | null | undefined,
): Fighter | undefined {
  if (named === undefined) return friendInMelee(state, actor, target);
  if (named === actor.id || named === target.id) refuse('refusal.friend-is-third', RULE);
  return named === null ? undefined : characterOf(state, named);
}

export const intoMeleeParts = ({ targetSize, careful }: CommandOf<'attack'>): Parts =>
  NO_PARTS.plus(targetSize !== 'bigger' && (targetSize === 'smaller' ? SMALLER : SAME_SIZE)).plus(
    careful && CAREFUL,
  );

/** Whether a miss can't hit the friend. `tookAim` is for a turn spent aiming. */
export const isSafeShot = (tookAim: boolean, { careful, called }: CommandOf<'attack'>): boolean =>
  tookAim || careful === true || called === 'aimed';

function isFriendHit({ io, actor }: Action, friend: Fighter, miss: Check): boolean {
  const missedBy = -miss.margin;
  // Two dice can't come strictly under 2.
  const roll = !miss.fumble && missedBy > 2 ? io.roll('stray', actor, TWO_DICE) : undefined;
  const hit = miss.fumble || (roll !== undefined && roll.total < missedBy);
  io.record?.({
    key: hit ? 'event.stray.hit' : 'event.stray.miss',
    who: actor.id,
    target: friend.id,
    rule: RULE,
    roll,
    tone: hit ? 'grave' : undefined,
  });
  return hit;
}

/** A missed shot may find the friend, who then takes one ordinary hit with no defence. */
export function strayShot(action: Action, weapon: Weapon, friend: Fighter, miss: Check): void {
  const { state, io, actor } = action;
  if (!io.stretch(isFriendHit, action, friend, miss)) return;
  const amount = rollDamage(state, actor, weapon, io);
  takePlainHit(state, friend, { amount, penetration: weapon.penetration }, io);
}
