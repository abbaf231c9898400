import { isWelcome } from '../conditions/describe.ts';
import { findRow } from '../rows.ts';
import type { Shapes, State } from '../state.ts';
import { rowName, type Text } from '../text.ts';
import type { Power, PowerRules } from './types.ts';

export const powerName = (power: Power): Text => rowName('powers', power);

export const needsRoll = ({ roll, skill }: Power): boolean => roll !== undefined || skill !== undefined;

export const isTouch = ({ range, targets }: Power): boolean =>
  range === 0 && (targets === 'one' || targets === 'several');

/** power/area: with a range of 0 it spreads from its user. */
export const isBurst = ({ range, targets }: Power): boolean => range === 0 && targets === 'area';

/** Whether it is meant for friends: it does no damage, and it heals or gives a good condition. */
export function onlyHelps<G extends Shapes>(
  { bonusSign }: PowerRules<G>,
  { tables }: State<G>,
  power: Power,
): boolean {
  if (power.damage !== undefined) return false;
  const condition = findRow(tables.conditions, power.condition);
  return condition ? isWelcome(condition, bonusSign) : power.healing !== undefined;
}

/** Whether using it counts as an attack. */
export const isHostile = <G extends Shapes>(rules: PowerRules<G>, state: State<G>, power: Power): boolean =>
  power.targets !== 'self' && !onlyHelps(rules, state, power);
