import type { ConditionRules, Stage } from '../../../engine/conditions/game-rules.ts';
import type { Character, State, Tassar } from '../types.ts';
import { health } from './health.ts';

function stage({ scene }: State, { id }: Character): Stage {
  const { current, upcoming, waiting, order } = scene;
  if (current === id) return 'begun';
  if (upcoming.includes(id) || waiting.includes(id)) return 'ahead';
  return order.includes(id) || (current === null && upcoming.length === 0) ? 'over' : 'ahead';
}

export const conditions: ConditionRules<Tassar> = {
  health,
  stage,
  harmOf: ({ status }) => status.wounds,
  isDead: (_state, { status }) => status.dead,
};
