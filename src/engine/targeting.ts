import { inForce } from './conditions/borne.ts';
import { enqueue } from './queue.ts';
import { type Character, type CharacterId, isHero, type Shapes, type State } from './state.ts';

// How a tactic chooses among enemies. Nothing here goes by the cast's order, and all that is read about a hero's
// choice is known to the players, so that a phone suggests what the GM's screen does.

/** What a game tells of its fight. */
export type Fray<G extends Shapes> = {
  /** Everyone in this round, by initiative. */
  order(state: State<G>): readonly CharacterId[];
  /** It is 0 for someone who has none. */
  initiativeOf(state: State<G>, who: Character<G>): number;
  /** Up, and still in the fight. */
  isPresent(state: State<G>, who: Character<G>): boolean;
  /** The enemy whom someone is busy with, if they are still fighting. */
  busyWith(state: State<G>, who: Character<G>): CharacterId | null | undefined;
};

/** In units: an enemy seems this much further off for each friend who is already at them. */
const CROWDED = 5;

/** In units: those who seem this close to being the nearest are equals. */
const AS_NEAR = 2;

/** In units: how much nearer an enemy seems who can't defend, and how much further off one with extra protection. */
const DEFENCELESS = 12;
const WARDED = 3;

/** What an enemy's open conditions add to how far off they seem. The reckless don't look. */
function deterrenceOf(state: State, who: Character, other: Character): number {
  if (!other.status.conditions || other.side === who.side || who.tactics === 'reckless') return 0;
  const seen = inForce(state, other).filter(({ secret }) => !secret);
  return (
    (seen.some(({ row }) => row.protection > 0) ? WARDED : 0) -
    (seen.some(({ row }) => row.noDefence) ? DEFENCELESS : 0)
  );
}

/** Whether another enemy can't defend, while `usual` can. */
export function seesEasierPrey<G extends Shapes>(
  fray: Fray<G>,
  state: State<G>,
  who: Character<G>,
  usual: Character<G>,
): boolean {
  for (const other of state.cast) {
    if (!other.status.conditions || other.hidden || !fray.isPresent(state, other)) continue;
    if (deterrenceOf(state, who, other) < 0) return deterrenceOf(state, who, usual) >= 0;
  }
  return false;
}

/** Whether conditions may have made another enemy a better target than the `last` one, so that they choose again. */
export const looksElsewhere = <G extends Shapes>(
  fray: Fray<G>,
  state: State<G>,
  who: Character<G>,
  last: Character<G>,
): boolean => deterrenceOf(state, who, last) > 0 || seesEasierPrey(fray, state, who, last);

type Mark<C> = { readonly other: C; cost: number; place: number };

function marksOf<G extends Shapes, C extends Character<G>>(
  fray: Fray<G>,
  state: State<G>,
  who: Character<G>,
  others: readonly C[],
  away?: (other: C) => number,
): Mark<C>[] {
  const order = fray.order(state);
  const marks = others.map((other) => ({
    other,
    cost: (away?.(other) ?? 0) + deterrenceOf(state, who, other),
    place: order.indexOf(other.id),
  }));
  for (const friend of state.cast) {
    if (friend.side !== who.side || friend.id === who.id || (friend.hidden && !who.hidden)) continue;
    const taken = fray.busyWith(state, friend);
    const mark = taken ? marks.find(({ other }) => other.id === taken) : undefined;
    if (mark) mark.cost += CROWDED;
  }
  return marks;
}

const isEarlier = (one: Mark<unknown>, other: Mark<unknown>): boolean => one.place < other.place;

/** The cheapest, by initiative. */
function equalsIn<C>(marks: readonly Mark<C>[]): Mark<C>[] {
  let least = Infinity;
  for (const { cost } of marks) least = Math.min(least, cost);
  const equals: Mark<C>[] = [];
  for (const mark of marks) if (mark.cost <= least + AS_NEAR) enqueue(equals, mark, isEarlier);
  return equals;
}

/** The chance that is in the state: their own initiative and those of the heroes in view, added up. */
function lotOf<G extends Shapes>(fray: Fray<G>, state: State<G>, who: Character<G>): number {
  let lot = 0;
  for (const each of state.cast)
    if (each.id === who.id || (isHero(each) && !each.hidden)) lot += fray.initiativeOf(state, each);
  return Math.abs(lot);
}

/** One of those whom the fewest friends are at, by lot. */
export function fairPick<G extends Shapes, C extends Character<G>>(
  fray: Fray<G>,
  state: State<G>,
  who: Character<G>,
  others: readonly C[],
): C | undefined {
  if (others.length < 2) return others[0];
  const equals = equalsIn(marksOf(fray, state, who, others));
  return equals[lotOf(fray, state, who) % equals.length]?.other;
}

/** The near and the uncrowded first, and equals by lot. */
export function fairOrder<G extends Shapes, C extends Character<G>>(
  fray: Fray<G>,
  state: State<G>,
  who: Character<G>,
  others: C[],
  away: (other: C) => number,
): C[] {
  if (others.length < 2) return others;
  const lot = lotOf(fray, state, who);
  const ranked: C[] = [];
  for (let rest = marksOf(fray, state, who, others, away); rest.length > 0;) {
    const equals = equalsIn(rest);
    for (let at = 0; at < equals.length; at++)
      ranked.push((equals[(lot + at) % equals.length] as Mark<C>).other);
    rest = rest.filter((mark) => !equals.includes(mark));
  }
  return ranked;
}
