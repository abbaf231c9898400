import type { Character, Shapes, State } from '../state.ts';
import type { MoraleCommand, MoraleRules } from './types.ts';

/** What makes the cautious tactic safe: once badly hurt they leave the fight, or give up to whoever has them cornered. */
export function wayOut<G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  who: Character<G>,
): MoraleCommand | undefined {
  if (who.tactics !== 'cautious' || !morale.inFight(state) || !morale.isBadlyHurt(state, who))
    return undefined;
  if (morale.standing(state, who) !== 'in') return undefined;
  if (morale.isInMelee(state, who)) return { do: 'give-up', who: [who.id] };
  return morale.canFlee(state, who, [who]) ? { do: 'run-away', who: [who.id] } : undefined;
}
