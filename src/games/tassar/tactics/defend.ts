import { isBadlyHurt } from '../rules/status.ts';
import type { Defence } from '../terms.ts';
import type { Character, State } from '../types.ts';

/** A defence that is open to someone. One that isn't `free` costs the action. */
export type Guard = {
  readonly defence: Exclude<Defence, 'none'>;
  readonly chance: number;
  readonly free: boolean;
};

/** Those worth choosing from. */
export type Guards = Readonly<Record<'freeParry' | 'parry' | 'dodge', Guard | undefined>>;

/** 2d6 averages 7, so from here up a defence takes more off an attack than it adds. */
const PAYS = 8;

const turnIsOver = ({ scene }: State, { id }: Character): boolean =>
  scene.current !== id && !scene.upcoming.includes(id);

const better = (found: Guard | undefined, guard: Guard | undefined, free: boolean): Guard | undefined =>
  guard?.free === free && (!found || guard.chance > found.chance) ? guard : found;

const bestOf = ({ freeParry, parry, dodge }: Guards, free: boolean): Guard | undefined =>
  better(better(free ? freeParry : undefined, parry, free), dodge, free);

/** `risky` is whether failing makes the attack worse. */
export function suggestDefence(state: State, defender: Character, guards: Guards, risky: boolean): Defence {
  const { tactics } = defender;
  if (tactics === 'reckless') return 'none';
  const free = bestOf(guards, true);
  if (free && (!risky || free.chance >= PAYS)) return free.defence;
  const paid = bestOf(guards, false);
  if (!paid || paid.chance < (risky ? PAYS : PAYS - 1)) return 'none';
  if (turnIsOver(state, defender)) return paid.defence;
  // An attack given up draws the fight out, so it is given up only to stay standing.

  return isBadlyHurt(state, defender) && (tactics === 'cautious' || paid.chance > PAYS)
    ? paid.defence
    : 'none';
}
