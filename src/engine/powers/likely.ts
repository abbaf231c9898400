import { distance } from '../board/geometry/plane.ts';
import { radiusOf } from '../board/survey.ts';
import { bestSpot } from '../board/tactics/area-spots.ts';
import type { Point } from '../board/types.ts';
import type { Character, Shapes } from '../state.ts';
import { areaAt, caughtAt, hindranceAt, reachable, type Wielding } from './reach.ts';
import { isBurst, onlyHelps } from './traits.ts';

// What a form starts with. It reads nothing of a foe that a player can't see, so a phone suggests what the GM's screen does.

const bears = ({ status }: Pick<Character, 'status'>, condition: string | undefined): boolean =>
  status.conditions?.some((each) => each.condition === condition) ?? false;

/** Whether it is the kind of thing that one would use on them: on enemies who are up, or on friends who need it. */
function suits<G extends Shapes>({ rules, state, user, power }: Wielding<G>, other: Character<G>): boolean {
  const { down, dead } = rules.vitals(state, other);
  if (dead || (other.hidden && other !== user && !(user.hidden && other.side === user.side))) return false;
  if (power.targets === 'self') return other === user && !bears(other, power.condition);
  if (!onlyHelps(rules.powers, state, power))
    return other.side !== user.side && !down && rules.morale.withdrawal(other) === undefined;
  if (other.side !== user.side) return false;
  if (power.healing !== undefined && rules.health.canHeal(state, other)) return true;
  return power.condition !== undefined && !down && !bears(other, power.condition);
}

/** The worst hurt first for healing, and else the nearest. */
function inLikelyOrder<G extends Shapes>(
  wielded: Wielding<G>,
  some: readonly Character<G>[],
): Character<G>[] {
  const { rules, state, power, outlook } = wielded;
  const heals = power.healing !== undefined && power.damage === undefined;
  const cost = (other: Character<G>): number => {
    if (!heals) return outlook && other.at ? distance(outlook.self.at, other.at) : 0;
    const { harm, limit } = rules.vitals(state, other);
    return -harm / limit;
  };
  return some.toSorted((one, other) => cost(one) - cost(other));
}

/** Those whom it suits, whether or not it reaches them, the likeliest first. */
export const suitedTo = <G extends Shapes>(wielded: Wielding<G>): Character<G>[] =>
  inLikelyOrder(
    wielded,
    wielded.state.cast.filter((other) => suits(wielded, other)),
  );

/** Those whom it suits and reaches, the likeliest first. */
export const likelyTargets = <G extends Shapes>(wielded: Wielding<G>): Character<G>[] =>
  inLikelyOrder(
    wielded,
    reachable(wielded).filter((other) => suits(wielded, other)),
  );

/** Where an area catches the most of the `wanted`, at least `fewest`, and nobody in view of the other party. */
export function likelySpot<G extends Shapes>(
  wielded: Wielding<G>,
  fewest = 1,
  wanted: readonly Character<G>[] = suitedTo(wielded),
): { readonly at: Point; readonly count: number } | undefined {
  const { rules, state, user, power, outlook } = wielded;
  if (!outlook) return undefined;
  const { survey, self } = outlook;
  const helps = onlyHelps(rules.powers, state, power);
  const isAvoided = (other: Character<G>): boolean =>
    (other.side === user.side) !== helps && (!other.hidden || other.side === user.side);
  const countAt = (at: Point): number => {
    const caught = hindranceAt(wielded, at) ? [] : caughtAt(wielded, at);
    return caught.some(isAvoided) ? 0 : caught.filter((other) => wanted.includes(other)).length;
  };
  if (isBurst(power)) {
    const count = countAt(self.at);
    return count >= fewest ? { at: self.at, count } : undefined;
  }
  const placesOf = (some: readonly Character<G>[]): Point[] =>
    some.flatMap((other) => outlook.find(other) ?? []).map(({ at }) => at);
  const search = {
    marks: placesOf(wanted),
    avoided: () => placesOf(state.cast.filter(isAvoided)),
    span: areaAt(power, self.at).radius + radiusOf(survey, self),
    countAt,
  };
  return bestSpot(survey.board, search, fewest);
}
