import { asPowerUse, applyPlainItem } from '../../../engine/belongings/use.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { CommandOf, TriStat } from '../types.ts';
import type { Action } from './action.ts';
import { barIfPinned } from './actions.ts';
import { invokePower } from './powers.ts';

export function applyItem(
  rules: Rules<TriStat>,
  action: Action,
  orders: CommandOf<'use-item'>,
): boolean | void {
  const { state, actor, io } = action;
  const power = asPowerUse(state, actor, orders);
  if (power) return invokePower(rules, action, { ...orders, ...power });
  barIfPinned(action);
  applyPlainItem(state, actor, orders, io);
}
