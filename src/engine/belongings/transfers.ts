import { characterOf } from '../cast.ts';
import { nameInRulebook } from '../deleted-rows.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import { findRow, isStandIn } from '../rows.ts';
import { given, same } from '../same.ts';
import type { State } from '../state.ts';
import { listOf, type MessageKey, nameOf, say, type Text } from '../text.ts';
import {
  addCash,
  armWith,
  cashOf,
  type Holder,
  holderName,
  holderOf,
  listedItem,
  PURSE,
  putIn,
  replaceItem,
  RULE,
  takeOut,
  toldOf,
} from './holdings.ts';
import { goodsText, itemName, tallyOf, traitsOf, weaponFor } from './items.ts';
import type { Item, Orders } from './types.ts';

// belongings/items

type Goods = { readonly item?: Item; readonly count?: number; readonly cash?: number };

const counted = (item: Item, count = item.count): Item => ({ ...item, count });

/** A new item may have a count of 0, which is how ammunition begins to be counted. */
function goodsIn({ item, count, cash = 0 }: Goods, isNew = false): { item?: Item; cash: number } {
  const wanted = item && counted(item, count);
  if (wanted ? wanted.count === 0 && !isNew : cash === 0) refuse('refusal.no-goods', RULE);
  return { item: wanted, cash };
}

function requireRows(state: State, item: Item): void {
  if (item.name === undefined && item.kind === undefined) refuse('refusal.nameless-item', RULE);
  for (const [table, id] of [
    ['items', item.kind],
    ['weapons', item.for],
    ['powers', item.power],
  ] as const)
    if (id !== undefined && !findRow(state.tables[table] ?? [], id))
      refuse(say('refusal.item-row-gone', { row: nameInRulebook(state, table, id) }), RULE);
}

/** `undefined` is nowhere. */
function move(
  game: Game,
  state: State,
  from: Holder | undefined,
  to: Holder | undefined,
  moved: Goods,
): Text {
  const { cash, item: wanted } = goodsIn(moved, !from);
  let item = wanted;
  if (item) {
    if (from === PURSE || to === PURSE) refuse('refusal.purse-holds-money', RULE);
    if (from) item = takeOut(state, from, item);
    else requireRows(state, item);
    if (to) putIn(game.armoury, state, to, item);
  }
  if (from) addCash(state, from, -cash);
  if (to) addCash(state, to, cash);
  return goodsText(state, item ? [item] : [], cash);
}

function wordingOf(from: Holder | undefined, to: Holder | undefined): MessageKey {
  if (to === PURSE) return from ? 'event.goods.to-purse' : 'event.goods.purse-gets';
  if (from === PURSE) return to ? 'event.goods.from-purse' : 'event.goods.purse-pays';
  return !from ? 'event.goods.gets' : to ? 'event.goods.gives' : 'event.goods.parts-with';
}

function transfer(
  game: Game,
  state: State,
  from: Holder | undefined,
  to: Holder | undefined,
  moved: Goods,
  io: Host,
): void {
  const goods = move(game, state, from, to, moved);
  const values = { goods, ...(from && { from: holderName(from) }), ...(to && { to: holderName(to) }) };
  io.record?.({ key: wordingOf(from, to), values, rule: RULE, ...toldOf(from, to) });
}

export function give(state: State, orders: Orders<'give'>, io: Host, game: Game): void {
  const from = holderOf(state, orders.by, orders.fromPurse);
  const to = holderOf(state, orders.target, orders.toPurse);
  if (!to || to === from) refuse('refusal.give-to-whom', RULE);
  transfer(game, state, from, to, orders, io);
}

export function gain(state: State, orders: Orders<'gain'>, io: Host, game: Game): void {
  transfer(game, state, undefined, characterOf(state, orders.who), orders, io);
}

export function take(state: State, orders: Orders<'take'>, io: Host, game: Game): void {
  const from = holderOf(state, orders.who, orders.fromPurse) ?? refuse('refusal.take-from-whom', RULE);
  if (!orders.all || from === PURSE || !orders.item) {
    const cash = orders.all ? cashOf(state, from) : orders.cash;
    return transfer(game, state, from, undefined, { ...orders, cash }, io);
  }
  const item = listedItem(state, from, orders.item);
  replaceItem(state, from, item, undefined);
  const key = weaponFor(state, item) === undefined ? 'event.goods.struck' : 'event.goods.uncounted';
  io.record?.({
    key,
    values: { from: nameOf(from), goods: tallyOf(state, item) },
    rule: RULE,
    ...toldOf(from),
  });
  if (orders.cash) transfer(game, state, from, undefined, { cash: orders.cash }, io);
}

export function buy(state: State, orders: Orders<'buy'>, io: Host, game: Game): void {
  const buyer = characterOf(state, orders.by);
  const item = counted(orders.item, orders.count);
  if (item.count === 0) refuse('refusal.no-goods', RULE);
  const goods = move(game, state, undefined, buyer, { item });
  const row = findRow(state.tables.items, item.kind);
  const each =
    orders.price ??
    row?.price ??
    refuse(say('refusal.priceless-item', { item: itemName(state, item) }), RULE);
  const price = each * item.count;
  addCash(state, orders.fromPurse ? PURSE : buyer, -price);
  io.record?.({
    key: orders.fromPurse ? 'event.goods.buys.purse' : 'event.goods.buys',
    values: { to: nameOf(buyer), goods, price },
    rule: RULE,
    standIn: orders.price === undefined && row !== undefined && isStandIn(row, 'price'),
    ...toldOf(buyer, orders.fromPurse ? PURSE : undefined),
  });
}

/** With all that tells it from another. */
function inFull(state: State, item: Item): Text {
  const notes = traitsOf(state, item);
  const name = itemName(state, item);
  return notes.length > 0 ? say('belongings.noted', { item: name, notes: listOf(notes) }) : name;
}

export function changeItem(state: State, orders: Orders<'change-item'>, io: Host, game: Game): void {
  const owner = characterOf(state, orders.who);
  const old = listedItem(state, owner, orders.item);
  const { name = old.name, for: weapon = old.for, power = old.power } = orders;
  const now: Item = {
    ...given({ name, kind: old.kind, for: weapon ?? undefined, power: power ?? undefined }),
    count: old.count,
  };
  if (same(old, now)) refuse('refusal.item-unchanged', RULE);
  requireRows(state, {
    name: name ?? old.kind,
    count: 0,
    for: orders.for ?? undefined,
    power: orders.power ?? undefined,
  });
  replaceItem(state, owner, old, now);
  armWith(game.armoury, state, owner, now);
  const values = { from: nameOf(owner), old: inFull(state, old), now: inFull(state, now) };
  io.record?.({ key: 'event.goods.changed', values, rule: RULE, ...toldOf(owner) });
}
