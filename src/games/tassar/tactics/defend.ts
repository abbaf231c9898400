import type { Derived } from '../derived.ts';
import type { Defence } from '../terms.ts';
import type { Character, State } from '../types.ts';

type Guards = {
  /** The best defence that costs nothing, and the best that costs the action, with their chances. */
  readonly free: Defence;
  readonly freeChance: number;
  readonly paid: Defence;
  readonly paidChance: number;
  /** Whether failing makes the attack worse. */
  readonly risky: boolean;
};

/** 2d6 averages 7, so from here up a defence takes more off an attack than it adds. */
const PAYS = 8;

const turnIsOver = ({ scene }: State, { id }: Character): boolean =>
  scene.current !== id && !scene.upcoming.includes(id);

export function suggestDefence(state: State, defender: Character, derived: Derived, guards: Guards): Defence {
  const { tactics, status } = defender;
  if (tactics === 'reckless') return 'none';
  if (guards.free !== 'none' && (!guards.risky || guards.freeChance >= PAYS)) return guards.free;
  if (guards.paid === 'none' || guards.paidChance < (guards.risky ? PAYS : PAYS - 1)) return 'none';
  if (turnIsOver(state, defender)) return guards.paid;
  // An attack given up draws the fight out, so it is given up only to stay standing.
  const badlyHurt = status.wounds * 2 >= derived.faintLimit;
  return badlyHurt && (tactics === 'cautious' || guards.paidChance > PAYS) ? guards.paid : 'none';
}
