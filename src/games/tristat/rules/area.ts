import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import { injuryFrom, rollDamage, rollMultiplier } from './damage.ts';
import { barWrongDefence, defend, type DefenceOrders, stops } from './defence.ts';
import { harm } from './harm.ts';
import { threatOf } from './strike.ts';
import { namedWeapon, weaponName } from './weapons.ts';

const DEFENDED = [part('tristat/area', 'part.defended', 2, 'halve')];

type Explosion = {
  readonly by: Fighter | undefined;
  readonly weapon: Weapon;
  readonly victims: readonly Fighter[];
  readonly critical: boolean;
  readonly orders: DefenceOrders & { readonly sheltered?: readonly CharacterId[] };
};

export const everyoneIn = (state: Campaign, ids: readonly CharacterId[]): Fighter[] =>
  ids.length === 0 ? refuse('refusal.nobody-picked') : [...new Set(ids)].map((id) => characterOf(state, id));

/** One damage roll for all. It comes first, so that everyone can then defend at the same time. */
export function explode(state: Campaign, explosion: Explosion, io: Host): void {
  const { by, weapon, victims, critical, orders } = explosion;
  const threat = threatOf(weapon, orders);
  const amount = rollDamage(state, by, weapon, io);
  const multiplier = critical && by ? rollMultiplier(by, io) : 1;
  io.each(victims, (victim) => {
    const defence = defend(state, victim, threat, critical, io);
    const helped = stops(defence, critical);
    if (helped && (defence?.critical || orders.sheltered?.includes(victim.id)))
      return io.record?.({ key: 'event.avoids-blast', who: victim.id, rule: 'tristat/area' });
    const halvings = helped ? DEFENDED : undefined;
    const blow = { amount, halvings, penetration: weapon.penetration, throughGap: false };
    const hit = { multiplier: multiplier + (defence?.fumble ? 1 : 0), hits: 1 };
    harm(state, victim, [injuryFrom(state, victim, blow, hit, io)], io);
  });
}

/** The GM's explosion with no attack roll: a trap, or the place where a miss has landed. */
export function blast(state: Campaign, command: CommandOf<'blast'>, io: Host): void {
  const weapon = { ...namedWeapon(state, command.weapon), area: true };
  const by = command.thrower === undefined ? undefined : characterOf(state, command.thrower);
  const victims = everyoneIn(state, command.targets ?? []);
  for (const victim of victims) barWrongDefence(state, victim, threatOf(weapon, command), io);
  io.record?.({ key: 'event.blast', values: { weapon: weaponName(weapon) }, rule: 'tristat/area' });
  explode(state, { by, weapon, victims, critical: false, orders: command }, io);
}
