import type { Book } from '../deleted-rows.ts';
import type { Host } from '../host.ts';
import { type Character, isHero, type Profile } from '../state.ts';
import { nameOf, say, type Text } from '../text.ts';
import { itemName, spendItem, tallyOf, weaponFor } from './items.ts';
import type { Item } from './types.ts';

// belongings/ammunition. Each game says when some is spent, and what one of it stands for.

type Owner = Pick<Profile, 'items'>;
type Shooter = Pick<Character, 'id' | 'side' | 'items'>;

const listedFor = (book: Book, { items = [] }: Owner, weapon: string): Item[] =>
  items.filter((item) => weaponFor(book, item) === weapon);

/** It is `Infinity` for someone who lists none for this weapon. */
export function ammunitionLeft(book: Book, { items }: Owner, weapon: string): number {
  if (items === undefined) return Infinity;
  let left: number | undefined;
  for (const item of items) if (weaponFor(book, item) === weapon) left = (left ?? 0) + item.count;
  return left ?? Infinity;
}

/** From the top of the list, and never more than there is. */
export function spendAmmunition(book: Book, owner: Owner, weapon: string, count = 1): void {
  if (owner.items === undefined) return;
  let owed = count;
  for (const item of listedFor(book, owner, weapon)) {
    const taken = Math.min(owed, item.count);
    if (taken > 0) spendItem(owner, item, taken);
    owed -= taken;
  }
}

/** For a card: "Arrows × 12". */
export const ammunitionFacts = (book: Book, owner: Owner, weapon: string): Text[] =>
  listedFor(book, owner, weapon).map((item) => tallyOf(book, item));

/** Not even the name of what a foe shoots with is for players. */
export function tellAmmunition(book: Book, who: Shooter, weapon: string, io: Host): void {
  const item = io.record && listedFor(book, who, weapon)[0];
  if (!item) return;
  const left = ammunitionLeft(book, who, weapon);
  io.record?.({
    key: left > 0 ? 'event.ammunition' : 'event.ammunition.out',
    who: who.id,
    values: { item: itemName(book, item), left },
    rule: 'belongings/ammunition',
    secret: !isHero(who),
  });
}

export const outOfAmmunition = (who: Shooter, weapon: Text): Text =>
  say('bar.out-of-ammunition', { who: nameOf(who), weapon });
