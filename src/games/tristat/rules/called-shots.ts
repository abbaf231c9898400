import type { Host } from '../../../engine/host.ts';
import type { Part } from '../../../engine/sum.ts';
import { duration, nameOf, say } from '../../../engine/text.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import { canRoll } from './ability.ts';
import type { Action } from './action.ts';
import { hasGap } from './armour.ts';
import { isPinned } from './holds.ts';
import { bearerParts, onRoll, rollUnder, SHOCKED, told } from './roll.ts';
import { isDown, isShocked } from './status.ts';
import { guardOf, holdsInForce, tiedOf } from './tie.ts';
import { dropWeapon, isArmed, isRanged, weaponName, weaponOf } from './weapons.ts';

export type Called = NonNullable<CommandOf<'attack'>['called']>;

export const AIMED_SHOT = onRoll('tristat/aimed-shot', 'part.aimed-shot', 4);
const PENALTIES: Readonly<Record<Called, Part>> = {
  aimed: AIMED_SHOT,
  'knock-out': AIMED_SHOT,
  'armour-gap': onRoll('tristat/armour-gap', 'part.armour-gap', 2),
  disarm: onRoll('tristat/disarm', 'part.disarm', 2),
};
const RANGED_DISARM = onRoll('tristat/disarm', 'part.disarm', 4);

export const calledShotPenalty = (called: Called, weapon: Weapon): Part =>
  called === 'disarm' && isRanged(weapon) ? RANGED_DISARM : PENALTIES[called];

export const isAimedShot = (called: Called | undefined): boolean =>
  called === 'aimed' || called === 'knock-out';

/** With two in hand it is the main one. */
function weaponToLose(state: Campaign, who: Fighter): string | undefined {
  const { hand, offHand } = guardOf(state, who);
  return [hand, offHand].filter(isArmed)[tiedOf(state, who)?.lost?.length ?? 0];
}

export const canBeDisarmed = (state: Campaign, who: Fighter): boolean =>
  weaponToLose(state, who) !== undefined;

export function barWrongCalledShot(
  { state, io }: Action,
  target: Fighter | undefined,
  weapon: Weapon,
  { called, burst, unseen }: CommandOf<'attack'>,
): void {
  if (burst || weapon.area) io.bar('tristat/aimed-shot', 'bar.called-spray');
  if (!target) return;
  const values = { who: nameOf(target), weapon: weaponName(weapon) };
  if (called === 'disarm' && !canBeDisarmed(state, target))
    io.bar('tristat/disarm', say('bar.nothing-to-disarm', values));
  if (called === 'armour-gap' && !hasGap(state, target))
    io.bar('tristat/armour-gap', say('bar.no-gap-in-armour', values));
  if (called !== 'knock-out') return;
  if (!weapon.canKnockOut) io.bar('tristat/knock-out', say('bar.knock-out-weapon', values));
  if (!unseen && !isPinned(holdsInForce(state), target)) io.bar('tristat/knock-out', 'bar.knock-out-alert');
}

function keepsGrip(state: Campaign, who: Fighter, io: Host): boolean {
  const { body } = statsOf(state, who).base;
  const parts = body.plus(isShocked(who) && SHOCKED).plus(bearerParts(state, who, 'checks'));
  const check = rollUnder('grip', who, parts, io);
  io.record?.(told('event.roll', 'tristat/disarm', check));
  return check.success;
}

/** Returns whether the weapon was lost. */
export function disarm({ state, io }: Action, target: Fighter, by: Weapon): boolean {
  const id = weaponToLose(state, target);
  // The first of two weapons may have done it already.
  if (id === undefined) return false;
  const values = { weapon: weaponName(weaponOf(state, id)) };
  const event = { who: target.id, values, rule: 'tristat/disarm' } as const;
  const canResist = !isRanged(by) && !by.flexible && canRoll(state, target);
  if (canResist && keepsGrip(state, target, io)) {
    target.status.combat.shakyNext = id;
    io.record?.({ key: 'event.keeps-weapon', ...event });
    return false;
  }
  const tied = tiedOf(state, target);
  if (tied) (tied.lost ??= []).push(id);
  else dropWeapon(state, target, id);
  io.record?.({ key: 'event.disarmed', ...event, tone: 'grave' });
  return true;
}

const USUAL_MINUTES = 15;
const DURATIONS = [1, 5, USUAL_MINUTES, 60, 240].map((minutes) => ({
  id: String(minutes),
  label: duration(minutes),
}));

export function knockOut({ state, io }: Action, target: Fighter, damage: number): void {
  if (damage <= statsOf(state, target).sv || isDown(state, target)) return;
  const rule = 'tristat/knock-out';
  target.status.knockedOut = USUAL_MINUTES;
  io.aftermath(() => {
    const prompt = say('choice.knock-out', { who: nameOf(target) });
    const suggested = String(USUAL_MINUTES);
    const minutes = Number(
      io.choose({ purpose: 'knock-out', by: undefined, prompt, rule, options: () => DURATIONS, suggested }),
    );
    target.status.knockedOut = minutes;
    const values = { time: duration(minutes) };
    io.record?.({ key: 'event.knocked-out', who: target.id, values, rule, tone: 'grave' });
  });
}
