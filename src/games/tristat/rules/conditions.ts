import type { ConditionRules, Stage } from '../../../engine/conditions/game-rules.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Campaign, Fighter, TriStat } from '../types.ts';
import { health } from './health.ts';
import { hpLost, isDead } from './status.ts';
import { tiedOf } from './tie.ts';
import { isAnyoneUp, turnOf } from './turn.ts';

/** Those who share an initiative finish their turns together, whoever is entered first. */
function stage(state: Campaign, who: Fighter, actor?: CharacterId): Stage {
  const { fight } = state.scene;
  if (!fight) return 'over';
  if (tiedOf(state, who)) return 'tied';
  const turn = turnOf(state, who);
  if (turn && actor === who.id) return 'begun';
  // Someone who has waited acts in the gap before the turn that is up.
  const isOvertaken = actor !== undefined && !fight.underway;
  if (turn) return !turn.acted && (turn.waiting || isOvertaken) ? 'ahead' : 'begun';
  const slot = fight.slots.find((each) => each.who.includes(who.id));
  if (!slot) return isAnyoneUp(fight) || fight.slots.some(({ begun }) => !begun) ? 'ahead' : 'over';
  if (!slot.begun) return 'ahead';
  return isAnyoneUp(fight) && slot === fight.slots.findLast(({ begun }) => begun) ? 'begun' : 'over';
}

export const conditions: ConditionRules<TriStat> = {
  health,
  stage,
  isDead,
  harmOf: ({ status }) => hpLost(status),
};
