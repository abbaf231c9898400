import { nameFromId } from '../../../engine/deleted-rows.ts';
import { type Dice, parseDiceExpression } from '../../../engine/dice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import { type Part, part } from '../../../engine/sum.ts';
import { rowName, say, type Text, words } from '../../../engine/text.ts';
import { fitting } from '../skills.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';

export const isArmed = (hand: string | null): hand is string => hand !== null && hand !== UNARMED.id;

export const isRanged = (weapon: Weapon): boolean => weapon.range > 0;

/** tristat/attack: there is no attack beyond double range. */
export const longestShot = (weapon: Weapon): number => 2 * weapon.range;

/** An estimate, for weighing one weapon against another. */
export const usualHits = (weapon: Weapon): number => (weapon.burst > 0 ? 2 : 1);

export const weaponName = (weapon: Weapon): Text => rowName('weapons', weapon);

/** A weapon whose row has been removed is as good as bare hands. */
export const weaponOf = ({ tables }: Campaign, id: string | null | undefined): Weapon =>
  findRow(tables.weapons, id) ?? findRow(tables.weapons, UNARMED.id) ?? UNARMED;

/** For a weapon that a command names. */
export function namedWeapon(state: Campaign, id: string): Weapon {
  const weapon = weaponOf(state, id);
  return weapon.id === id ? weapon : refuse(say('refusal.no-such-weapon', { weapon: words(nameFromId(id)) }));
}

export const inHand = (state: Campaign, { status, sheet }: Fighter): Weapon =>
  weaponOf(state, status.hand ?? sheet.weapons[0]);

/** Each kind once, without bare hands. */
export const carried = (state: Campaign, { sheet }: Fighter): Weapon[] =>
  [...new Set(sheet.weapons)].map((id) => weaponOf(state, id)).filter(({ id }) => isArmed(id));

const countIn = (ids: readonly string[], id: string): number => ids.filter((each) => each === id).length;

export const copiesOf = ({ sheet }: Fighter, id: string): number => countIn(sheet.weapons, id);

/** What lies on the ground, the latest first. */
export const droppedBy = ({ status }: Fighter): string[] =>
  status.dropped === null ? status.alsoDropped : [status.dropped, ...status.alsoDropped];

export function setDropped({ status }: Fighter, [latest, ...others]: readonly string[]): void {
  status.dropped = latest ?? null;
  status.alsoDropped = others;
}

/** Whether having this many of a weapon in hand would take one from the ground. */
export const mustPickUp = (who: Fighter, id: string, copies = 1): boolean =>
  droppedBy(who).includes(id) && copiesOf(who, id) - countIn(droppedBy(who), id) < copies;

export function pickUp(who: Fighter, ids: readonly string[]): void {
  for (const id of ids)
    if (mustPickUp(who, id, countIn(ids, id)))
      setDropped(who, droppedBy(who).toSpliced(droppedBy(who).indexOf(id), 1));
}

/** If it was the main one of two, the other takes its place. */
export function dropWeapon(state: Campaign, who: Fighter, id: string): void {
  const { status } = who;
  if (status.offHand === id) status.offHand = null;
  else if (inHand(state, who).id === id) {
    status.hand = status.offHand ?? UNARMED.id;
    status.offHand = null;
  }
  setDropped(who, [id, ...droppedBy(who)]);
}

/** tristat/fast-draw: picking up a dropped weapon is never quick. */
export const canFastDraw = (who: Fighter, weapon: Weapon, twin = false): boolean =>
  weapon.quickDraw && !mustPickUp(who, weapon.id, twin ? 2 : 1);

type Traits = {
  readonly dice: Dice | undefined;
  /** The fixed part of its damage. */
  readonly bonus: Part | undefined;
  /** The specialisations that fit a single shot or blow, and a burst. */
  readonly fits: readonly string[];
  readonly fitsBurst: readonly string[];
};

const cache = new WeakMap<Weapon, Traits>();

export function traitsOf(weapon: Weapon): Traits {
  let traits = cache.get(weapon);
  if (!traits) {
    const fits = fitting(weapon.specialisation, weapon.rifle && 'rifle', weapon.name ?? weapon.id);
    const damage = parseDiceExpression(weapon.damage);
    const bonus = damage?.bonus ? part('tristat/weapons', weaponName(weapon), damage.bonus) : undefined;
    traits = { dice: damage?.dice, bonus, fits, fitsBurst: [...fits, 'auto-fire'] };
    cache.set(weapon, traits);
  }
  return traits;
}
