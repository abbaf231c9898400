import type { Host } from '../../../engine/host.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter } from '../types.ts';
import { bearerParts, rollUnder, SHOCKED, told } from './roll.ts';
import { isDown, isIncapacitated, isShocked } from './status.ts';

/** Damage of more than this many times SV can incapacitate. */
export const SEVERE_SHOCK = 2;

function rollForShock(state: Campaign, victim: Fighter, severe: boolean, io: Host): void {
  const { soul } = statsOf(state, victim).base;
  io.record?.({ key: severe ? 'event.shock.severe' : 'event.shock', who: victim.id, rule: 'tristat/shock' });
  const parts = soul.plus(isShocked(victim) && SHOCKED).plus(bearerParts(state, victim, 'checks'));
  const check = rollUnder('shock', victim, parts, io);
  io.record?.(told('event.roll', 'tristat/shock', check));
  if (check.success && !severe) return;

  const { status } = victim;
  const onPass = state.options.shockOnPass === 'margin' ? Math.max(1, check.margin) : check.roll.total;
  status.incapacitated = isIncapacitated(victim) || (severe && !check.success);
  status.shockRounds = io.timer(status.shockRounds + (check.success ? onPass : -check.margin));
  io.record?.({
    key: status.incapacitated ? 'event.incapacitated' : 'event.shocked',
    who: victim.id,
    values: { rounds: status.shockRounds },
    rule: 'tristat/shock',
    tone: 'grave',
  });
}

export function shock(state: Campaign, victim: Fighter, damage: number, io: Host): void {
  const { sv } = statsOf(state, victim);
  if (damage > sv && !isDown(state, victim))
    io.aftermath(() => io.stretch(rollForShock, state, victim, damage > SEVERE_SHOCK * sv, io));
}

/** At the end of each of the victim's turns. Those who are down have none. */
export function tickShock(state: Campaign, victim: Fighter, io: Host): void {
  const { id, status } = victim;
  if (!isShocked(victim) || isDown(state, victim) || --status.shockRounds > 0) return;
  status.incapacitated = false;
  io.record?.({ key: 'event.shock-over', who: id, rule: 'tristat/shock' });
}
