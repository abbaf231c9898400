import { characterOf } from '../cast.ts';
import type { GameEvent } from '../event.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { type Character, type CharacterId, isHero, type State } from '../state.ts';
import { nameOf, say, type Text } from '../text.ts';
import { addWeapon, type Armoury } from './armoury.ts';
import { areAlike, findItem, itemName, stacked, weaponFor } from './items.ts';
import type { Item } from './types.ts';

// Every change of hands is one of these going out and one coming in. Nothing is ever clamped, so nothing is lost.

export const RULE = 'belongings/items';

export const PURSE = 'purse';

export type Holder = Character | typeof PURSE;

export const cashOf = (state: State, holder: Holder): number =>
  (holder === PURSE ? state.purse : holder.cash) ?? 0;

export const holderName = (holder: Holder): Text => (holder === PURSE ? 'belongings.purse' : nameOf(holder));

/** Nobody, if a command names neither a character nor the purse. */
export function holderOf(state: State, id: CharacterId | undefined, purse?: boolean): Holder | undefined {
  if (id !== undefined && purse) refuse('refusal.purse-or-character', RULE);
  return purse ? PURSE : id === undefined ? undefined : characterOf(state, id);
}

/** Players learn all that the party gives or gets, and nothing else. It is told of a hero, as a foe's figures are veiled. */
export function toldOf(...ends: readonly (Holder | undefined)[]): Pick<GameEvent, 'who' | 'secret'> {
  const heroes = ends.filter((end): end is Character => typeof end === 'object' && isHero(end));
  const hasPurse = ends.includes(PURSE);
  // What is told of a hidden hero reaches only those who see them, and everyone sees the purse.
  const hero = heroes.find(({ hidden }) => !hidden) ?? (hasPurse ? undefined : heroes[0]);
  return hero ? { who: hero.id } : { secret: !hasPurse };
}

/** A negative amount is paid out. */
export function addCash(state: State, holder: Holder, amount: number): void {
  if (amount === 0) return;
  const has = cashOf(state, holder);
  if (has + amount < 0)
    refuse(say('refusal.too-little-money', { holder: holderName(holder), has, wanted: -amount }), RULE);
  if (has + amount > LIMITS.money) refuse('refusal.no-room-for-it', RULE);
  if (holder === PURSE) state.purse = has + amount;
  else holder.cash = has + amount;
}

/** The item that a command means, with all that are alike counted in. */
export const listedItem = (state: State, owner: Character, wanted: Item): Item =>
  findItem(state, stacked(state, owner.items ?? []), wanted) ??
  refuse(say('refusal.no-such-item', { who: nameOf(owner), item: itemName(state, wanted) }), RULE);

/** Puts another item in its place on the list, or none. */
export function replaceItem(state: State, owner: Character, old: Item, now: Item | undefined): void {
  const items = stacked(state, owner.items ?? []).flatMap((each) =>
    areAlike(state, each, old) ? (now ?? []) : each,
  );
  setItems(state, owner, items);
}

function setItems(state: State, owner: Character, items: readonly Item[]): void {
  const tidy = stacked(state, items);
  if (tidy.length > LIMITS.items || tidy.some(({ count }) => count > LIMITS.number))
    refuse('refusal.no-room-for-it', RULE);
  if (tidy.length > 0) owner.items = tidy;
  else delete owner.items;
}

function requireEnough(state: State, owner: Character, item: Item, wanted: number): void {
  const values = { who: nameOf(owner), item: itemName(state, item), has: item.count, wanted };
  if (wanted > item.count) refuse(say('refusal.too-few', values), RULE);
}

/** Gives what was taken out. Ammunition stays on the list when it is gone, or it would become unlimited. */
export function takeOut(state: State, owner: Character, wanted: Item): Item {
  const item = listedItem(state, owner, wanted);
  requireEnough(state, owner, item, wanted.count);
  const count = item.count - wanted.count;
  const stays = count > 0 || weaponFor(state, item) !== undefined;
  replaceItem(state, owner, item, stays ? { ...item, count } : undefined);
  return { ...item, count: wanted.count };
}

export function putIn(armoury: Armoury, state: State, owner: Character, item: Item): void {
  setItems(state, owner, [...(owner.items ?? []), item]);
  armWith(armoury, state, owner, item);
}

/** Whoever is handed a grenade can throw it, so that weapon comes onto their sheet. */
export function armWith(armoury: Armoury, state: State, owner: Character, item: Item): void {
  const weapon = weaponFor(state, item);
  if (
    weapon !== undefined &&
    armoury.isThrown(state, weapon) &&
    !armoury.listed(owner.sheet).includes(weapon)
  )
    addWeapon(armoury, owner, weapon);
}
