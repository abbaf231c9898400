import type { HealthRules } from '../health.ts';
import type { RuleGroup } from '../reference.ts';
import type { Character, CharacterId, Shapes, State } from '../state.ts';

/**
 * How far someone's turn has come in this round. It is `ahead` also while they wait, and for those who have no turn
 * until the round is over. Outside a fight it is `over`.
 */
export type Stage = 'ahead' | 'begun' | 'tied' | 'over';

/** What a game tells conditions, which know no game. */
export interface ConditionRules<G extends Shapes = Shapes> {
  readonly health: HealthRules<G>;

  /** `actor` is in the middle of an action, perhaps one that they have waited with. */
  stage(state: State<G>, character: Character<G>, actor?: CharacterId): Stage;

  /** Wounds, or HP lost. */
  harmOf(character: Character<G>): number;

  isDead(state: State<G>, character: Character<G>): boolean;
}

/** The rules in words, around what they mean in one game. */
export type ConditionsReference = (
  ownRulings: readonly string[],
) => RuleGroup<'condition/effects' | 'condition/duration' | 'condition/secret'>;
