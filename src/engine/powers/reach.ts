import { isClear } from '../board/geometry/sight.ts';
import { requireOnBoard, requirePlaced } from '../board/moves.ts';
import { caughtIn, gapToPoint, REACH, surveyOf } from '../board/survey.ts';
import type { Circle, Point } from '../board/types.ts';
import { characterOf, charactersOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { barIf, type Obstacle, obstacle } from '../obstacle.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { USUAL_RADIUS } from './terms.ts';
import { isBurst, isTouch, onlyHelps } from './traits.ts';
import type { Outlook, Power, PowerOrders } from './types.ts';

const RULE = 'power/targets';
const AREA = 'power/area';

/** Someone about to use a power. */
export type Wielding<G extends Shapes = Shapes> = {
  readonly rules: Rules<G>;
  readonly state: State<G>;
  readonly user: Character<G>;
  readonly power: Power;
  readonly outlook: Outlook<G> | undefined;
};

/** `from` is where on the board a move takes them first. */
export const wielding = <G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  user: Character<G>,
  power: Power,
  from?: Point,
): Wielding<G> => ({ rules, state, user, power, outlook: rules.powers.outlook(state, user, from) });

/** The widest gap that it crosses, in units. */
export const rangeOf = (power: Power): number => (isTouch(power) ? REACH : (power.range ?? Infinity));

export const areaAt = ({ radius = USUAL_RADIUS }: Power, at: Point): Circle => ({ at, radius });

const isDead = <G extends Shapes>({ rules, state }: Wielding<G>, who: Character<G>): boolean =>
  rules.vitals(state, who).dead;

function boardHindrance<G extends Shapes>(
  { power, outlook }: Wielding<G>,
  target: Character<G>,
): Obstacle | undefined {
  const mark = outlook?.find(target);
  if (!outlook || !mark) return undefined;

  if (outlook.gapTo(mark) > rangeOf(power))
    return isTouch(power)
      ? obstacle('board/reach', 'bar.beyond-reach', target)
      : obstacle('board/distance', 'bar.power.too-far', target);
  return isClear(outlook.survey.board, outlook.self.at, mark.at)
    ? undefined
    : obstacle('board/sight', 'bar.out-of-sight', target);
}

/** power/targets: what keeps it from being aimed at someone. */
export function hindranceTo<G extends Shapes>(
  wielded: Wielding<G>,
  target: Character<G>,
): Obstacle | undefined {
  const { rules, state, user, power } = wielded;
  if (target.id === user.id) return undefined;
  return rules.powers.hindrance(state, user, target, power) ?? boardHindrance(wielded, target);
}

/** power/area: what keeps it from being aimed at a point. */
export function hindranceAt<G extends Shapes>(
  { power, outlook }: Wielding<G>,
  at: Point,
): Obstacle | undefined {
  if (!outlook) return undefined;
  const { survey, self } = outlook;
  if (gapToPoint(survey, self, at) > rangeOf(power)) return { rule: AREA, reason: 'bar.power.spot-too-far' };
  return isClear(survey.board, self.at, at)
    ? undefined
    : { rule: 'board/sight', reason: 'bar.power.spot-unseen' };
}

/** power/area: friends, the user, the hidden and the unconscious too. A burst that harms passes its user by. */
export function caughtAt<G extends Shapes>(wielded: Wielding<G>, at: Point): Character<G>[] {
  const { rules, state, user, power, outlook } = wielded;
  if (!outlook) return [];
  const { survey } = outlook;
  const cast = state.cast.flatMap((each) => outlook.find(each) ?? []);
  const passedBy = isBurst(power) && !onlyHelps(rules.powers, state, power) ? user : undefined;
  return caughtIn({ ...survey, state: { ...state, cast } }, areaAt(power, at))
    .map(({ id }) => characterOf(state, id))
    .filter(
      (each) => each !== passedBy && !isDead(wielded, each) && rules.morale.withdrawal(each) !== 'fled',
    );
}

/** The living at whom it can be aimed, with its user and the hidden. For an area that is as its centre. */
export function reachable<G extends Shapes>(wielded: Wielding<G>): Character<G>[] {
  const { state, user, power, outlook } = wielded;
  if (power.targets === 'self') return [user];
  if (outlook && isBurst(power)) return caughtAt(wielded, outlook.self.at);
  return state.cast.filter((each) => !isDead(wielded, each) && !hindranceTo(wielded, each));
}

/** Whom a power reaches, and its circle if it has one on the board. */
export type Aimed<G extends Shapes = Shapes> = {
  readonly targets: readonly Character<G>[];
  readonly area?: Circle;
};

function aimAtNamed<G extends Shapes>(
  wielded: Wielding<G>,
  named: readonly Character<G>[],
  io: Pick<Host, 'bar'>,
): Aimed<G> {
  const [first = refuse('refusal.power.no-target', RULE)] = named;
  if (wielded.power.targets === 'one' && named.length > 1) io.bar(RULE, 'bar.power.only-one');
  const targets = named.filter((each) => !isDead(wielded, each));
  if (targets.length === 0) io.bar(RULE, say('bar.power.dead', { who: nameOf(first) }));
  for (const target of targets) barIf(io, hindranceTo(wielded, target));
  return { targets };
}

/** board/optional: anyone named who isn't on the board is caught as well. */
function aimArea<G extends Shapes>(
  wielded: Wielding<G>,
  outlook: Outlook<G>,
  named: readonly Character<G>[],
  { at: given, spared }: PowerOrders,
  io: Pick<Host, 'bar'>,
): Aimed<G> {
  const { power } = wielded;
  const centre = named.find((each) => outlook.find(each));
  const at = isBurst(power) ? outlook.self.at : (given ?? (centre && outlook.find(centre)?.at));
  if (!at) return named.length > 0 ? aimAtNamed(wielded, named, io) : refuse('refusal.power.no-spot', AREA);
  if (!isBurst(power)) {
    requireOnBoard(outlook.survey.board, at);
    barIf(io, centre && !given ? hindranceTo(wielded, centre) : hindranceAt(wielded, at));
  }
  const caught = caughtAt(wielded, at);
  const others = named.filter((each) => !caught.includes(each) && !isDead(wielded, each));
  for (const other of others)
    if (outlook.find(other)) io.bar(AREA, say('bar.power.outside', { who: nameOf(other) }));
    else barIf(io, hindranceTo(wielded, other));
  return {
    targets: [...caught, ...others].filter(({ id }) => !spared?.includes(id)),
    area: areaAt(power, at),
  };
}

/** The one place where a command's targets are settled, with the bars on reaching them. */
export function aimPower<G extends Shapes>(
  wielded: Wielding<G>,
  orders: PowerOrders,
  io: Pick<Host, 'bar'>,
): Aimed<G> {
  const { rules, state, user, power, outlook } = wielded;
  const named = charactersOf(state, orders.targets);
  if (power.targets === 'area' && outlook) return aimArea(wielded, outlook, named, orders, io);
  if (power.targets !== 'area' && (orders.at ?? orders.spared)) refuse('refusal.power.not-area', AREA);
  if (orders.at) requirePlaced(surveyOf(rules.board, state), user);
  if (power.targets === 'self') {
    if (named.some((each) => each !== user))
      refuse(say('refusal.power.only-self', { who: nameOf(user) }), RULE);
    return { targets: [user] };
  }
  const picked = named.filter(({ id }) => !orders.spared?.includes(id));
  return aimAtNamed(wielded, picked, io);
}
