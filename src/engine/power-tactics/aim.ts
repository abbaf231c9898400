import { distance } from '../board/geometry/plane.ts';
import { endOf } from '../board/moves.ts';
import { REACH } from '../board/survey.ts';
import { closeIn, type Gait, moveToReach, moveToSee } from '../board/tactics/approach.ts';
import type { Placed, Point } from '../board/types.ts';
import { likelySpot } from '../powers/likely.ts';
import { areaAt, caughtAt, hindranceTo, rangeOf, wielding, type Wielding } from '../powers/reach.ts';
import { isBurst, isTouch } from '../powers/traits.ts';
import type { Outlook, Power } from '../powers/types.ts';
import type { Character, CharacterId, Shapes } from '../state.ts';
import { fairOrder, fairPick } from '../targeting.ts';
import { type Situation, sumOver } from './situation.ts';
import type { Aim } from './types.ts';

/** A power, and what it is worth on each of those on whom it is worth anything. */
export type Prospect<G extends Shapes> = {
  readonly now: Situation<G>;
  readonly power: Power;
  readonly worths: ReadonlyMap<Character<G>, number>;
  /** The one whom they would otherwise attack. */
  readonly usual: CharacterId | undefined;
};

export type Aimed = Aim & { readonly worth: number };

/** With no board to say who stands together, an area or a touch of several gets at this many. */
const IN_A_HUDDLE = 3;

/** Enemies who are worth this share of the best are equals, so that the lot decides among alike heroes. */
const AS_GOOD = 0.8;

/** A move must make it this many times better. */
const WORTH_A_MOVE = 1.25;

/** Looking for a way is dear. */
const MOST_WAYS = 2;

/** The near and the uncrowded first, and equals by lot. */
const inFairOrder = <G extends Shapes>({ now }: Prospect<G>, some: Character<G>[]): Character<G>[] =>
  fairOrder(now.judgement.fray, now.state, now.user, some, ({ at }) =>
    at && now.user.at ? distance(now.user.at, at) : 0,
  );

/** Those on whom it is worth the most. The worst-off friend has no equal but one who is just as badly off. */
function bestOf<G extends Shapes>({ now, worths }: Prospect<G>, some: Character<G>[]): Character<G>[] {
  const most = Math.max(...some.map((each) => worths.get(each) ?? 0));
  return some.filter((each) => (worths.get(each) ?? 0) >= most * (each.side === now.user.side ? 1 : AS_GOOD));
}

const totalOn = <G extends Shapes>({ worths }: Prospect<G>, some: readonly Character<G>[]): number =>
  sumOver(some, (each) => worths.get(each) ?? 0);

function pickAmong<G extends Shapes>(prospect: Prospect<G>, some: Character<G>[]): Character<G>[] {
  const { now, power, usual } = prospect;
  if (power.targets === 'one') {
    const best = bestOf(prospect, some);
    const one =
      best.find(({ id }) => id === usual) ?? fairPick(now.judgement.fray, now.state, now.user, best);
    return one ? [one] : [];
  }
  const isHuddle = power.targets === 'area' || (isTouch(power) && !now.user.at);
  return isHuddle && some.length > IN_A_HUDDLE ? inFairOrder(prospect, some).slice(0, IN_A_HUDDLE) : some;
}

function aimFrom<G extends Shapes>(prospect: Prospect<G>, wielded: Wielding<G>): Aimed | undefined {
  const { power, worths } = prospect;
  const { outlook } = wielded;
  let reached = [...worths.keys()].filter((each) => !hindranceTo(wielded, each));
  if (power.targets === 'area' && outlook) {
    const at = likelySpot(wielded, 1, inFairOrder(prospect, [...worths.keys()]))?.at;
    if (at) return { worth: totalOn(prospect, caughtAt(wielded, at)), ...(!isBurst(power) && { at }) };
    reached = isBurst(power) ? [] : reached.filter((each) => !outlook.find(each));
  }
  const targets = pickAmong(prospect, reached);
  if (targets.length === 0) return undefined;
  const worth = totalOn(prospect, targets);
  return power.targets === 'self' ? { worth } : { worth, targets: targets.map(({ id }) => id) };
}

/** Where a move would bring it to bear on someone. What strikes many is also tried from as near as they can get. */
function spotsFor<G extends Shapes>(
  { survey, self }: Outlook<G>,
  power: Power,
  mark: Placed<G>,
  gait: Gait,
): Point[] {
  const range = isBurst(power) ? Math.max(REACH, areaAt(power, self.at).radius - REACH) : rangeOf(power);
  const isFar = distance(self.at, mark.at) > range || range <= REACH;
  const way = isFar ? moveToReach(survey, self, mark, range, gait) : moveToSee(survey, self, mark, gait);
  const step = (power.targets === 'several' || isBurst(power)) && closeIn(survey, self, mark, gait);
  return [way, step && 'way' in step && step.way].flatMap((each) =>
    each && each.length > 0 ? [endOf(each)] : [],
  );
}

/** Those whom it doesn't reach from here, and of them the ones most worth going to. */
export function beyondReach<G extends Shapes>(prospect: Prospect<G>): Character<G>[] {
  const { now, power, worths } = prospect;
  const here = wielding(now.rules, now.state, now.user, power);
  const { outlook } = here;
  if (!outlook || now.rules.morale.isInMelee(now.state, now.user)) return [];
  const caught = isBurst(power) && caughtAt(here, outlook.self.at);
  const far = [...worths.keys()].filter(
    (each) => outlook.find(each) && (caught ? !caught.includes(each) : hindranceTo(here, each)),
  );
  return inFairOrder(prospect, bestOf(prospect, far));
}

/** The best use of it this turn, from here or after a move towards one of those `beyond` its reach. */
export function bestAim<G extends Shapes>(
  prospect: Prospect<G>,
  beyond: readonly Character<G>[],
): Aimed | undefined {
  const { now, power } = prospect;
  const { rules, judgement, state, user } = now;
  const here = wielding(rules, state, user, power);
  let best = aimFrom(prospect, here);
  const gait = beyond.length > 0 ? judgement.gaitOf(state, user) : undefined;
  if (!here.outlook || !gait?.within) return best;
  const toBeat = WORTH_A_MOVE * (best?.worth ?? 0);
  for (const other of beyond.slice(0, MOST_WAYS)) {
    const mark = here.outlook.find(other);
    if (!mark || (power.targets === 'one' && totalOn(prospect, [other]) <= toBeat)) continue;
    for (const to of spotsFor(here.outlook, power, mark, gait)) {
      const there = aimFrom(prospect, wielding(rules, state, user, power, to));
      if (there && there.worth > Math.max(toBeat, best?.worth ?? 0)) best = { ...there, to };
    }
    if (best?.to) break;
  }
  return best;
}
