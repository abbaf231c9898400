import type { Aim, Plan } from '../board/plan.ts';
import type { Point } from '../board/types.ts';
import { unlessRefused } from '../refusal.ts';
import { findRow } from '../rows.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { aimPower, wielding } from './reach.ts';
import { isTouch, onlyHelps } from './traits.ts';
import type { PowerOrders } from './types.ts';

const LENIENT = { bar(): void {} };

/** What the board shows of a power, whether or not a rule bars it. `from` is where a move takes its user first. */
export function planPower<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  user: Character<G>,
  orders: PowerOrders,
  from: Point | undefined,
): Pick<Plan, 'aims' | 'area'> {
  const power = findRow(state.tables.powers, orders.power);
  const wielded = power && wielding(rules, state, user, power, from);
  if (!wielded?.outlook) return { aims: [] };
  const { outlook } = wielded;
  const kind = isTouch(wielded.power) ? 'blow' : 'shot';
  const aimAt = (target: Character<G>): Aim[] => {
    const mark = target.id === user.id ? undefined : outlook.find(target);
    return mark
      ? [{ target: mark.id, kind, distance: outlook.gapTo(mark), covered: false, endangered: [] }]
      : [];
  };
  const { targets = [], area } = unlessRefused(() => aimPower(wielded, orders, LENIENT)) ?? {};
  if (!area) return { aims: targets.flatMap(aimAt) };
  const helps = onlyHelps(rules.powers, state, wielded.power);
  return { aims: [], area: { ...area, caught: targets.map(({ id }) => id), helps } };
}
