import { distance } from '../board/geometry/plane.ts';
import type { Point } from '../board/types.ts';
import { idsOf } from '../cast.ts';
import { EXTRA, ifAny } from '../form-parts.ts';
import type { Form } from '../form.ts';
import type { Character, CharacterId, Shapes } from '../state.ts';
import { likelySpot, likelyTargets, suitedTo } from './likely.ts';
import { caughtAt, hindranceAt, wielding, type Wielding } from './reach.ts';
import { isBurst, isTouch, needsRoll, onlyHelps } from './traits.ts';
import type { PowerOrders } from './types.ts';

/** The parts of a power's form that are one game's, for one character. */
export type PowerFields<G extends Shapes> = {
  /** The move that goes with the action, which on a board starts as the one that is `needed`. */
  askMove(form: Form, needed?: Point): { readonly to?: Point };
  /** What changes the roll to use it. */
  askModifiers(form: Form): Pick<PowerOrders, 'modifiers'>;
  /** What else may change the rolls of those who resist it. */
  askResisting?(form: Form, targets: readonly Character<G>[]): object;
  moveToTouch(target: Character<G>): Point | undefined;
  /** The enemy whom they would attack. */
  usualEnemy(): CharacterId | undefined;
};

type Aim = Pick<PowerOrders, 'targets' | 'at' | 'spared'> & { readonly to?: Point };

/** The living: those of the party that it is meant for, and all the rest. */
function partiesOf<G extends Shapes>({
  rules,
  state,
  user,
  power,
}: Wielding<G>): [Character<G>[], Character<G>[]] {
  const helps = onlyHelps(rules.powers, state, power);
  const living = state.cast.filter((each) => each === user || !rules.vitals(state, each).dead);
  const meant = living.filter(
    (each) =>
      (each.side === user.side) === helps &&
      !rules.powers.hindrance(state, user, each, { ...power, range: undefined }) &&
      (helps || !rules.vitals(state, each).down),
  );
  return meant.length > 0 ? [meant, living.filter((each) => !meant.includes(each))] : [living, []];
}

function askOne<G extends Shapes>(form: Form, wielded: Wielding<G>, fields: PowerFields<G>): Aim {
  const [usual, unusual] = partiesOf(wielded);
  const inReach = likelyTargets(wielded);
  // Between fights there is time to walk over to whoever needs it most.
  const isUnhurried = isTouch(wielded.power) && wielded.rules.round(wielded.state) === null;
  const likely = inReach.length > 0 && !isUnhurried ? inReach : suitedTo(wielded);
  const enemy = fields.usualEnemy();
  const initial = (inReach.find(({ id }) => id === enemy) ?? likely[0] ?? wielded.user).id;
  const target = form.who('target', 'ask.power.target', usual, {
    initial,
    unusual,
    likeliest: () => likely,
    sets: 'targets',
  });
  const needed = isTouch(wielded.power) && target !== wielded.user ? fields.moveToTouch(target) : undefined;
  return { targets: [target.id], ...fields.askMove(form, needed) };
}

function askSeveral<G extends Shapes>(form: Form, wielded: Wielding<G>): Aim {
  const [usual, unusual] = partiesOf(wielded);
  const isWide =
    unusual.length > 0 && form.toggle('anyone', 'ask.power.anyone', { ...EXTRA, sets: 'targets' });
  const label = wielded.power.targets === 'area' ? 'ask.power.in-area' : 'ask.power.targets';
  const likely = likelyTargets(wielded);
  const initial = idsOf(usual.filter((each) => likely.includes(each)));
  return { targets: form.several('targets', label, isWide ? [...usual, ...unusual] : usual, { initial }) };
}

/** With no spot that spares friends, it starts on the nearest whom it suits, and the plan warns of who else is caught. */
function startingSpot<G extends Shapes>(wielded: Wielding<G>, from: Point): Point | undefined {
  const spots = suitedTo(wielded).flatMap(({ at }) => (at ? [at] : []));
  const inRange = spots.filter((at) => !hindranceAt(wielded, at));
  const [nearest] = (inRange.length > 0 ? inRange : spots).sort(
    (a, b) => distance(from, a) - distance(from, b),
  );
  return likelySpot(wielded)?.at ?? nearest;
}

function askArea<G extends Shapes>(form: Form, wielded: Wielding<G>, from: Point): Aim {
  const at = isBurst(wielded.power)
    ? undefined
    : form.spot('at', 'ask.power.at', { initial: startingSpot(wielded, from) });
  const centre = isBurst(wielded.power) ? from : at;
  const caught = centre ? caughtAt(wielded, centre) : [];
  const offBoard = partiesOf(wielded)[0].filter((each) => !each.at);
  const named = offBoard.length > 0 ? form.several('targets', 'ask.power.off-board', offBoard) : [];
  const spared = caught.length > 0 ? form.several('spared', 'ask.power.spared', caught, EXTRA) : [];
  return { at, targets: ifAny(named), spared: ifAny(spared) };
}

function askAim<G extends Shapes>(form: Form, before: Wielding<G>, fields: PowerFields<G>): Aim {
  const { rules, state, user, power } = before;
  if (power.targets === 'one') return askOne(form, before, fields);
  const move = fields.askMove(form);
  if (power.targets === 'self') return move;
  const wielded = move.to ? wielding(rules, state, user, power, move.to) : before;
  const from = power.targets === 'area' ? wielded.outlook?.self.at : undefined;
  return { ...(from ? askArea(form, wielded, from) : askSeveral(form, wielded)), ...move };
}

/** All of `use-power` but who uses what. */
export function askPower<G extends Shapes>(
  form: Form,
  wielded: Wielding<G>,
  fields: PowerFields<G>,
): Omit<PowerOrders, 'power' | 'item'> {
  const { state, power } = wielded;
  const aim = askAim(form, wielded, fields);
  const isTarget = ({ id, at }: Character<G>): boolean =>
    aim.targets?.includes(id) || (power.targets === 'area' && at !== undefined);
  const isResisted = power.resist !== undefined && power.targets !== 'self';
  return {
    ...aim,
    ...(needsRoll(power) && fields.askModifiers(form)),
    ...(isResisted && fields.askResisting?.(form, state.cast.filter(isTarget))),
    resistModifiers: isResisted
      ? ifAny(form.modifiers('resistModifiers', 'ask.power.resist-modifiers'))
      : undefined,
  };
}
