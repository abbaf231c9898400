import type { GameEvent } from './event.ts';
import type { Host } from './host.ts';
import type { Character, RuleId, Shapes, State } from './state.ts';
import type { Parts } from './sum.ts';

type Damage = { readonly parts: Parts; readonly rule: RuleId; readonly armourCounts: boolean };

/** How conditions and powers, which know no game, hurt and heal in one, and learn who is fit to roll. */
export interface HealthRules<G extends Shapes = Shapes> {
  /** With all that follows from harm in this game: shock, fainting, a fall, the GM's mercy. */
  harm(state: State<G>, victim: Character<G>, damage: Damage, io: Host): void;

  canRoll(state: State<G>, character: Character<G>): boolean;

  canHeal(state: State<G>, patient: Character<G>): boolean;

  /** Logs `line` with what was healed, if anything was. */
  heal(
    state: State<G>,
    patient: Character<G>,
    amount: number,
    line: Pick<GameEvent, 'key' | 'values' | 'roll' | 'rule'>,
    io: Host,
  ): void;
}
