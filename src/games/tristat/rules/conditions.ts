import type { ConditionRules, Stage } from '../../../engine/conditions/game-rules.ts';
import type { Campaign, Fighter, TriStat } from '../types.ts';
import { health } from './health.ts';
import { isDead, isDown } from './status.ts';
import { tiedOf } from './tie.ts';
import { isAnyoneUp, turnOf } from './turn.ts';

/** Those who share an initiative finish their turns together, whoever is entered first. */
function stage(state: Campaign, who: Fighter): Stage {
  const { fight } = state.scene;
  if (!fight) return 'over';
  if (tiedOf(state, who)) return 'tied';
  const turn = turnOf(state, who);
  if (turn) return turn.waiting && !turn.acted ? 'ahead' : 'begun';
  const slot = fight.slots.find((each) => each.who.includes(who.id));
  if (!slot) return isAnyoneUp(fight) || fight.slots.some(({ begun }) => !begun) ? 'ahead' : 'over';
  if (!slot.begun) return 'ahead';
  return isAnyoneUp(fight) && slot === fight.slots.findLast(({ begun }) => begun) ? 'begun' : 'over';
}

export const conditions: ConditionRules<TriStat> = { health, stage, isDead, isDown };
