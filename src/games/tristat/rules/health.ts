import type { HealthRules } from '../../../engine/health.ts';
import type { Campaign, Fighter, TriStat } from '../types.ts';
import { canRoll } from './ability.ts';
import { takePlainHit } from './damage.ts';
import { hpLost, isBelowZero, isDead, isDown, sitOutRound } from './status.ts';
import { restore } from './wounds.ts';

const canHeal = (state: Campaign, patient: Fighter): boolean =>
  patient.status.wounds.length > 0 && !isDead(state, patient);

export const health: HealthRules<TriStat> = {
  harm(state, victim, { parts, armourCounts }, io) {
    takePlainHit(state, victim, { amount: parts.total, ignoresArmour: !armourCounts }, io);
  },
  canRoll,
  canHeal,
  heal(state, patient, amount, line, io) {
    const { status, id } = patient;
    if (amount <= 0 || !canHeal(state, patient)) return;
    const wasDown = isDown(state, patient);
    const healed = Math.min(amount, hpLost(status));
    restore(status, healed);
    status.tended &&= isBelowZero(state, patient);
    io.record?.({ rule: 'tristat/healing', ...line, who: id, harm: -healed });
    if (!wasDown || isDown(state, patient)) return;
    sitOutRound(state, patient);
    io.record?.({ key: 'event.wakes', who: id, rule: 'tristat/revive', tone: 'success' });
  },
};
