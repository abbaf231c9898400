import { forbids } from '../conditions/effects.ts';
import { meanOf } from '../dice-cells.ts';
import { usablePowers } from '../powers/stock.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import type { Judgement } from './types.ts';

/** One side, as the other meets it. Its means keep the work in step with the cast, and not with its square. */
export type Party<G extends Shapes> = {
  readonly members: readonly Character<G>[];
  readonly protection: number;
  readonly guard: number;
};

/** The fight as someone with powers sizes it up, once a turn. */
export type Situation<G extends Shapes> = {
  readonly rules: Rules<G>;
  readonly judgement: Judgement<G>;
  readonly state: State<G>;
  readonly user: Character<G>;
  /** Those in the fight whom they know of, with themselves. */
  readonly ours: Party<G>;
  readonly theirs: Party<G>;
  /** The harm that each side does in a round. */
  readonly output: { readonly ours: number; readonly theirs: number };
};

type Sides<G extends Shapes> = Omit<Situation<G>, 'output'>;

/** About half of all uses fail or are resisted. */
const TAKES_HOLD = 0.5;

/** As a share of their own health: even the harmless get in the way, and find something to do. */
const LEAST_THREAT = 0.03;

export function sumOver<T>(all: readonly T[], amount: (each: T) => number): number {
  let sum = 0;
  for (const each of all) sum += amount(each);
  return sum;
}

const WAYS_UP_TO = [1, 3, 6, 10, 15, 21, 26, 30, 33, 35];

/** Of 2d6 not exceeding this, where a 2 always succeeds and a 12 never does. */
export const chanceUnder = (need: number): number =>
  (WAYS_UP_TO[Math.max(2, Math.min(11, Math.floor(need))) - 2] as number) / 36;

export const isKnownFriend = (user: Character, other: Character): boolean =>
  other.side === user.side && (user.hidden || !other.hidden);

export const opposing = <G extends Shapes>({ user, ours, theirs }: Sides<G>, who: Character<G>): Party<G> =>
  who.side === user.side ? theirs : ours;

export const guardNow = <G extends Shapes>(
  { judgement, state }: Pick<Sides<G>, 'judgement' | 'state'>,
  who: Character<G>,
): number => (forbids(state, who, 'noDefence') ? 0 : judgement.guardOf(state, who));

/** What their plain attack does in a turn to a typical enemy, who has `more` protection. */
export function blowOf<G extends Shapes>(sides: Sides<G>, who: Character<G>, bonus = 0, more = 0): number {
  const { protection, guard } = opposing(sides, who);
  return sides.judgement.harmOf(sides.state, who, protection + more, bonus) * (1 - guard);
}

/** What a turn of theirs is worth, in harm. */
export function threatOf<G extends Shapes>(sides: Sides<G>, who: Character<G>): number {
  const { rules, state } = sides;
  let threat = Math.max(blowOf(sides, who), LEAST_THREAT * rules.vitals(state, who).limit);
  for (const { power } of usablePowers(rules.powers, state, who))
    threat = Math.max(threat, TAKES_HOLD * meanOf(power, 'damage'));
  return threat;
}

export function situationOf<G extends Shapes>(
  rules: Rules<G>,
  judgement: Judgement<G>,
  state: State<G>,
  user: Character<G>,
): Situation<G> {
  const partyOf = (belongs: (other: Character<G>) => boolean): Party<G> => {
    const members = state.cast.filter(belongs);
    const count = Math.max(1, members.length);
    return {
      members,
      protection: sumOver(members, (each) => judgement.protectionOf(state, each)) / count,
      guard: sumOver(members, (each) => guardNow({ judgement, state }, each)) / count,
    };
  };
  const ours = partyOf(
    (other) => other === user || (isKnownFriend(user, other) && rules.morale.standing(state, other) === 'in'),
  );
  const theirs = partyOf((other) => judgement.isFairGame(state, user, other));
  const sides = { rules, judgement, state, user, ours, theirs };
  const outputOf = ({ members }: Party<G>): number => sumOver(members, (each) => threatOf(sides, each));
  return { ...sides, output: { ours: outputOf(ours), theirs: outputOf(theirs) } };
}
