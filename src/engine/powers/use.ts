import { itemName } from '../belongings/items.ts';
import type { Point } from '../board/types.ts';
import { putOn } from '../conditions/put-on.ts';
import { diceIn } from '../dice-cells.ts';
import type { GameEvent } from '../event.ts';
import type { Host } from '../host.ts';
import { isStandIn } from '../rows.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { part, Parts } from '../sum.ts';
import { listOf, nameOf, say, type Text } from '../text.ts';
import { type Aimed, aimPower, wielding } from './reach.ts';
import { claimPower, type Owned, payFor } from './stock.ts';
import { isTouch, needsRoll, onlyHelps, powerName } from './traits.ts';
import type { Power, PowerOrders, PowerRules } from './types.ts';

const RESIST = 'power/resist';
const EFFECTS = 'power/effects';

/** A use of a power that has met its bars. */
export type Use<G extends Shapes = Shapes> = Aimed<G> & {
  readonly rules: Rules<G>;
  readonly state: State<G>;
  readonly user: Character<G>;
  readonly owned: Owned;
  readonly orders: PowerOrders;
};

const namesOf = (characters: readonly { readonly id: string }[]): Text => listOf(characters.map(nameOf));

function headline<G extends Shapes>({ state, user, owned, targets, area }: Use<G>): GameEvent {
  const { power, item } = owned;
  const line = { who: user.id, rule: 'power/use', standIn: power.source === 'stand-in' } as const;
  const values = {
    power: item
      ? say('power.in-item', { name: itemName(state, item) })
      : say('power.named', { name: powerName(power) }),
  };
  // Even a nameless "someone" would tell players that a hidden one is there.
  const seen = targets.filter(({ hidden }) => !hidden);
  const [only] = seen;
  if (area || !only || (seen.length === 1 && only === user)) return { ...line, key: 'event.power', values };
  if (seen.length === 1) {
    const motion = user.at && only.at && (isTouch(power) ? 'blow' : 'shot');
    return { ...line, key: 'event.power.on', target: only.id, values, motion };
  }
  return { ...line, key: 'event.power.on-several', values: { ...values, names: namesOf(seen) } };
}

/** Meets the bars and logs the headline. `from` is where on the board a move is yet to take the user. */
export function declarePower<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  user: Character<G>,
  orders: PowerOrders,
  io: Host,
  from?: Point,
): Use<G> {
  const owned = claimPower(rules.powers, state, user, orders, io);
  const { targets, area } = aimPower(wielding(rules, state, user, owned.power, from), orders, io);
  const use = { rules, state, user, owned, orders, targets, area };
  io.record?.(headline(use));
  return use;
}

/** Both lines read the same whether or not anyone hidden is caught. A hidden user's circle would give them away. */
function tellReach<G extends Shapes>({ user, targets, area }: Use<G>, io: Host): void {
  if (!io.record) return;
  const seen = targets.filter(({ hidden }) => !hidden);
  const values = { names: namesOf(seen) };
  if (area) {
    const key = seen.length > 0 ? 'event.power.area' : 'event.power.area.nobody';
    io.record({ key, who: user.id, values, rule: 'power/area', measured: true, motion: area });
  }
  // With one target, the headline has told players as much.
  if (user.hidden && seen.length > (area ? 0 : 1))
    io.record({ key: 'event.power.unseen', values, rule: 'power/use' });
}

/** power/effects: one roll for all. It is made for nobody too, or it would tell that someone is hidden there. */
function rollAmount<G extends Shapes>(
  { user, owned: { power } }: Use<G>,
  column: 'damage' | 'healing',
  io: Host,
): number | undefined {
  const expression = diceIn(power, column);
  if (!expression) return undefined;
  const roll = expression.dice && io.roll(column, user, expression.dice);
  const fixed = part(EFFECTS, powerName(power), expression.bonus);
  const parts = roll
    ? Parts.from(part(EFFECTS, 'part.power.dice', roll.total)).plus(fixed)
    : Parts.from(fixed);
  const sum = io.tally(column, user, parts);
  const standIn = isStandIn(power, column);
  io.record?.({ key: `event.power.${column}`, who: user.id, rule: EFFECTS, roll, sums: [sum], standIn });
  return Math.max(0, sum.total);
}

/** power/resist: nobody resists what they do to themselves, nor a friend what only helps. */
export const mayResist = <G extends Shapes>(
  rules: PowerRules<G>,
  state: State<G>,
  user: Character<G>,
  target: Character<G>,
  power: Power,
): boolean =>
  power.resist !== undefined &&
  (target.id !== user.id || power.targets === 'area') &&
  !(target.side === user.side && onlyHelps(rules, state, power));

function resists<G extends Shapes>(use: Use<G>, target: Character<G>, io: Host): boolean {
  const { rules, state, user, owned, orders } = use;
  if (!mayResist(rules.powers, state, user, target, owned.power)) return false;
  if (rules.health.canRoll(state, target))
    return rules.powers.resists(state, target, owned.power, orders, io);
  io.record?.({ key: 'event.power.helpless', who: target.id, rule: RESIST });
  return false;
}

type Amounts = { readonly damage: number | undefined; readonly healing: number | undefined };

function affect<G extends Shapes>(
  { rules, state, user, owned: { power } }: Use<G>,
  target: Character<G>,
  { damage, healing }: Amounts,
  io: Host,
): void {
  if (damage !== undefined) {
    const parts = Parts.from(part(EFFECTS, 'part.power.damage', damage));
    rules.health.harm(state, target, { parts, rule: EFFECTS, armourCounts: power.armour }, io);
  }
  if (healing !== undefined)
    rules.health.heal(state, target, healing, { key: 'event.power.healed', rule: EFFECTS }, io);
  const { condition, rounds, minutes } = power;
  if (condition !== undefined && putOn(rules, state, target, { condition, rounds, minutes, by: user.id }, io))
    io.note?.(target, 'getsCondition');
}

/** Returns whether it took hold of anyone. */
function takeEffect<G extends Shapes>(use: Use<G>, io: Host): boolean {
  const { rules, state, targets } = use;
  tellReach(use, io);
  // These come first, so that everyone can then resist at the same time.
  const amounts = { damage: rollAmount(use, 'damage', io), healing: rollAmount(use, 'healing', io) };
  // Where one's fall may hurt another, all must have resisted before anyone is harmed.
  const areLinked =
    amounts.damage !== undefined && targets.some((each) => rules.powers.dragsOthers?.(state, each));
  const struck: Character<G>[] = [];
  io.each(
    targets,
    (target) => {
      if (resists(use, target, io)) return io.note?.(target, 'resists');
      struck.push(target);
      if (!areLinked) affect(use, target, amounts, io);
    },
    areLinked,
  );
  if (areLinked) for (const target of struck) affect(use, target, amounts, io);
  return struck.length > 0;
}

/**
 * Pays, and plays it out. `check` is the game's roll to use it. Returns whether that succeeded and, for a power with
 * one target, was not resisted either. A power that can't fail gives nothing.
 */
export function resolvePower<G extends Shapes>(
  use: Use<G>,
  check: () => boolean,
  io: Host,
): boolean | undefined {
  const { rules, state, user, owned, targets } = use;
  const { power } = owned;
  payFor(rules.powers, state, user, owned, io);
  if (needsRoll(power) && !check()) return false;
  const tookHold = takeEffect(use, io);
  const [only] = targets;
  if (
    power.targets === 'one' &&
    only &&
    targets.length === 1 &&
    mayResist(rules.powers, state, user, only, power)
  )
    return tookHold;
  return needsRoll(power) || undefined;
}
