import type { Book } from '../deleted-rows.ts';
import type { Offer } from '../display.ts';
import type { Form } from '../form.ts';
import { ifSet } from '../form-parts.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import { findRow } from '../rows.ts';
import { type Character, isHero } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { findItem, itemName, powerIn, spendItem, tallyOf, weaponFor } from './items.ts';
import type { Item, ItemOrders } from './types.ts';

const RULE = 'belongings/items';

type User = Pick<Character, 'id' | 'side' | 'items'>;

function itemToUse(book: Book, user: User, wanted: Item): Item {
  const item = findItem(book, user.items ?? [], wanted);
  if (item && item.count > 0) return item;
  return refuse(say('refusal.no-such-item', { who: nameOf(user), item: itemName(book, wanted) }), RULE);
}

/** For an item with a power, what makes `use-item` into `use-power`. */
export function asPowerUse(
  book: Book,
  user: User,
  orders: ItemOrders,
): { do: 'use-power'; power: string; item: string | undefined } | undefined {
  const item = itemToUse(book, user, orders.item);
  const power = findRow(book.tables.powers, powerIn(book, item));
  return power && { do: 'use-power', power: power.id, item: item.name ?? item.kind };
}

/** belongings/items. What it does is for the GM to say, and what a foe used is for the GM to know. */
export function applyPlainItem(book: Book, user: User, { item: wanted, keep }: ItemOrders, io: Host): void {
  const item = itemToUse(book, user, wanted);
  const { id: who } = user;
  if (!keep) spendItem(user, item);
  if (!isHero(user)) io.record?.({ key: 'event.goods.uses-something', who, rule: RULE });
  io.record?.({
    key: keep ? 'event.goods.uses' : 'event.goods.uses-up',
    who,
    values: { item: itemName(book, item), left: item.count - 1 },
    rule: RULE,
    secret: !isHero(user),
  });
}

type UseOffer<Action> = Omit<Offer, 'build' | 'alone' | 'topic'> & {
  build(form: Form): Action & ItemOrders & { do: 'use-item' };
};

/** Ammunition is used by shooting, and an item with a power has an offer of its own. */
export function itemOffers<Action extends object>(
  book: Book,
  { items = [] }: User,
  askAction: (form: Form) => Action,
): UseOffer<Action>[] {
  const plain = items.filter(
    (item) =>
      item.count > 0 &&
      weaponFor(book, item) === undefined &&
      !findRow(book.tables.powers, powerIn(book, item)),
  );
  const [first] = plain;
  if (!first) return [];
  const options = plain.map((item, at) => ({ id: String(at), label: tallyOf(book, item) }));
  const build: UseOffer<Action>['build'] = (form) => ({
    do: 'use-item',
    item: { ...(plain[Number(form.one('item', 'ask.item', options))] ?? first), count: 1 },
    keep: ifSet(form.toggle('keep', 'ask.keep-item')),
    ...askAction(form),
  });
  return [{ id: 'use-item', label: 'offer.use-item', icon: 'grab', rule: RULE, rank: 'more', build }];
}
