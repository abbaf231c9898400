import type { HealthRules } from '../../../engine/health.ts';
import type { Tassar } from '../types.ts';
import { harm } from './harm.ts';
import { isAble } from './status.ts';
import { afterProtection, canHeal, heal } from './wounds.ts';

export const health: HealthRules<Tassar> = {
  harm(state, victim, { parts, rule, armourCounts }, io) {
    const damage = armourCounts
      ? afterProtection(state, victim, parts, io)
      : io.tally('wounds', victim, parts);
    harm(state, victim, damage.total < 0 ? 0 : damage, rule, io);
  },
  canRoll: (_state, character) => isAble(character),
  canHeal: (_state, patient) => canHeal(patient),
  heal,
};
