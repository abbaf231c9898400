import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { isHero } from '../../../engine/state.ts';
import type { Sum } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { endByHurt } from './endings.ts';
import { shock } from './shock.ts';
import { hpOf, LAST_BREATH } from './status.ts';
import { addWound } from './wounds.ts';

/** HP about to be lost, past armour, with the multiplier that the wound will keep. */
export type Injury = { readonly points: number; readonly multiplier: number; readonly sums?: readonly Sum[] };

const FATES = [
  { id: 'dies', label: 'choice.death.dies' },
  { id: 'survives', label: 'choice.death.survives' },
] as const;

function isSpared(state: Campaign, victim: Fighter, io: Host): boolean {
  if (!state.settings.gentle || !isHero(victim)) return false;
  const prompt = say('choice.death', { who: nameOf(victim) });
  const rule = 'tristat/hit-points';
  return (
    io.choose({ purpose: 'death', by: undefined, prompt, rule, options: () => FATES, suggested: 'dies' }) ===
    'survives'
  );
}

function tellFate({ id }: Fighter, before: number, after: number, io: Host): void {
  const rule = 'tristat/hit-points';
  if (after < LAST_BREATH && before >= LAST_BREATH)
    io.record?.({ key: 'event.dies', who: id, rule, tone: 'grave' });
  else if (after < 0 && before >= 0) io.record?.({ key: 'event.falls', who: id, rule, tone: 'grave' });
}

/** Takes the HP that one attack or accident costs, and returns how many. Shock is left to the caller. */
export function injure(state: Campaign, victim: Fighter, injuries: readonly Injury[], io: Host): number {
  const before = hpOf(state, victim);
  const survivable = before - LAST_BREATH;
  let due = 0;
  for (const { points } of injuries) due += points;
  const kills = survivable >= 0 && due > survivable && !victim.status.dead;
  const total = kills && isSpared(state, victim, io) ? survivable : due;

  let left = total;
  for (const { points, multiplier, sums } of injuries) {
    const harm = Math.min(points, left);
    left -= harm;
    addWound(victim.status, harm, multiplier);
    io.record?.({
      key: harm === 0 ? 'event.unharmed' : multiplier > 1 ? 'event.harmed.critical' : 'event.harmed',
      who: victim.id,
      values: { multiplier },
      rule: multiplier > 1 ? 'tristat/critical-damage' : 'tristat/damage',
      sums,
      harm: harm === 0 ? undefined : harm,
    });
  }
  if (total === 0) return 0;

  if (total < due) io.record?.({ key: 'event.spared', who: victim.id, secret: true });
  victim.status.tended = false;
  if (before >= 0) victim.status.recovery.reviveTried = false;
  tellFate(victim, before, before - total, io);
  if (total >= statsOf(state, victim).sv) endByHurt(state, victim, io);
  return total;
}

export function harm(state: Campaign, victim: Fighter, injuries: readonly Injury[], io: Host): void {
  shock(state, victim, injure(state, victim, injuries, io), io);
}

/** The GM's direct harm: the amount is final, and the multiplier only slows its healing. */
export function directDamage(state: Campaign, command: CommandOf<'damage'>, io: Host): void {
  const victim = characterOf(state, command.who);
  io.record?.({ key: 'event.direct-damage', who: victim.id, rule: 'tristat/damage' });
  harm(state, victim, [{ points: command.amount, multiplier: command.multiplier ?? 1 }], io);
}
