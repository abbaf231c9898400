import { characterOf } from '../cast.ts';
import type { State } from '../state.ts';
import type { Fraction } from './fraction.ts';
import type { Odds } from './odds.ts';

/** What `rollunder odds --json` prints. Outside scripts rely on these names. */
export type OddsJson = {
  readonly exact: boolean;
  /** Only in an estimate, whose fractions are shares of this many random tries. */
  readonly samples?: number;
  readonly success: Fraction | null;
  readonly cast: readonly {
    readonly name: string;
    readonly damage: Readonly<Record<string, Fraction>>;
    readonly meanDamage: number;
    readonly down: Fraction;
    readonly dead: Fraction;
    /** Only for a power's target, and where it can happen. */
    readonly resists?: Fraction;
    readonly getsCondition?: Fraction;
  }[];
};

export const oddsJson = (state: State, { samples, success, cast }: Odds): OddsJson => ({
  ...(samples === null ? { exact: true } : { exact: false, samples }),
  success,
  cast: cast.map(({ id, harm, meanHarm, down, dead, resists, getsCondition }) => ({
    name: characterOf(state, id).name,
    damage: Object.fromEntries(harm.map(({ amount, chance }) => [amount, chance])),
    meanDamage: meanHarm,
    down,
    dead,
    ...(resists && { resists }),
    ...(getsCondition && { getsCondition }),
  })),
});
