import { kindOf } from '../../../engine/names.ts';
import { enlist, namesOf } from '../../../engine/recruit.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Recruit, State } from '../../../engine/state.ts';
import { HEROES } from '../../../engine/terms.ts';
import { unplaced } from '../../board/deploy.ts';
import { chosen } from '../../cast/foes/picks.ts';
import { headcount } from '../../cast/recruits.ts';

/** The picked foes in any number. */
export type Mix = {
  /** One of each kind. */
  readonly least: number;
  /** The picks, line for line, with so many foes in all. */
  withFoes(this: void, foes: number): Recruit[];
};

export const foesAmong = (picks: readonly Recruit[]): Recruit[] =>
  chosen(picks).filter(({ side = HEROES }) => side !== HEROES);

/** An encounter on a board has a line for each foe, so that a kind may be several lines. */
function kindsOf(foes: readonly Recruit[]): Recruit[][] {
  const kinds = new Map<string, Recruit[]>();
  for (const foe of foes) {
    const key = JSON.stringify([kindOf(foe.name, namesOf(foes)), foe.side, foe.sheet, foe.powers]);
    kinds.set(key, [...(kinds.get(key) ?? []), foe]);
  }
  return [...kinds.values()];
}

/** One alone among crowds is a boss. If all are alone, it is their leader, or the one who can take the most harm. */
function bossesOf(rules: Rules, state: State, kinds: readonly Recruit[][]): Recruit[][] {
  const alone = kinds.filter((kind) => headcount(kind) === 1);
  if (alone.length < kinds.length) return alone;
  const rank = (kind: readonly Recruit[]): number =>
    Math.max(
      ...kind
        .flatMap((foe) => enlist(rules, { ...state, cast: [] }, unplaced(foe)))
        .map((foe) => (foe.leader ? Number.MAX_SAFE_INTEGER : rules.vitals(state, foe).limit)),
    );
  return kinds.length > 1 ? alone.toSorted((one, other) => rank(other) - rank(one)).slice(0, 1) : [];
}

export function mixOf(rules: Rules, state: State, picks: readonly Recruit[]): Mix {
  const kinds = kindsOf(foesAmong(picks));
  const bosses = bossesOf(rules, state, kinds);
  const crowds = kinds.filter((kind) => !bosses.includes(kind));
  return {
    least: kinds.length,
    withFoes(foes) {
      const shares = crowds.map((lines) => ({ lines, weight: headcount(lines), count: 1 }));
      // Sainte-Laguë's method keeps the proportions, and one more in all never means one fewer of a kind.
      const claim = ({ weight, count }: (typeof shares)[number]): number => weight / (count + 0.5);
      for (let placed = kinds.length; placed < foes; placed++)
        shares.reduce((best, share) => (claim(share) > claim(best) ? share : best)).count++;
      const counts = new Map<Recruit, number>();
      for (const { lines, count } of shares) {
        let left = count;
        for (const line of lines) {
          const taken = line === lines.at(-1) ? left : Math.min(left, line.count ?? 1);
          counts.set(line, taken);
          left -= taken;
        }
      }
      return picks.map((pick) => ({ ...pick, count: counts.get(pick) ?? pick.count }));
    },
  };
}
