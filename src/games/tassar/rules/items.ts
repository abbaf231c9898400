import { asPowerUse, applyPlainItem } from '../../../engine/belongings/use.ts';
import type { Host } from '../../../engine/host.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Character, CommandOf, State, Tassar } from '../types.ts';
import { invokePower } from './powers.ts';
import type { Approach } from './turn.ts';

export function applyItem(
  rules: Rules<Tassar>,
  state: State,
  user: Character,
  orders: CommandOf<'use-item'>,
  io: Host,
  approach: Approach,
): ReturnType<typeof invokePower> {
  const power = asPowerUse(state, user, orders);
  if (power) return invokePower(rules, state, user, { ...orders, ...power }, io, approach);
  applyPlainItem(state, user, orders, io);
  approach.make();
  return undefined;
}
