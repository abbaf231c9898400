import type { Character, Shapes, State } from '../state.ts';
import type { Tactic } from '../terms.ts';
import type { MoraleRules } from './types.ts';

export type Answer = 'flee' | 'give-up' | 'fight-on';

const isMost = <T>(all: readonly T[], isSo: (each: T) => boolean): boolean =>
  2 * all.filter(isSo).length > all.length;

function tacticOf<G extends Shapes>(members: readonly Character<G>[], leader?: Character<G>): Tactic {
  if (leader) return leader.tactics;
  const isShared = (tactic: Tactic): boolean => isMost(members, ({ tactics }) => tactics === tactic);
  return isShared('reckless') ? 'reckless' : isShared('cautious') ? 'cautious' : 'sensible';
}

/** morale/losing-heart: what a side would do, of which `members` are left and in view. */
export function suggestedAnswer<G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  members: readonly Character<G>[],
): Answer {
  const leader = members.find((each) => each.leader);
  const tactic = tacticOf(members, leader);
  if (tactic === 'reckless') return 'fight-on';
  const enemies = state.cast.filter(
    (each) => !each.hidden && !members.includes(each) && morale.standing(state, each) === 'in',
  );
  const hasHope = members.length > enemies.length || (leader && !morale.isBadlyHurt(state, leader));
  if (tactic === 'sensible' && hasHope) return 'fight-on';
  const isCornered = (each: Character<G>): boolean =>
    !morale.canFlee(state, each, members) || morale.isInMelee(state, each);
  return isMost(members, isCornered) ? 'give-up' : 'flee';
}
