import { characterOf, charactersOf } from '../cast.ts';
import { nameInRulebook } from '../deleted-rows.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Character, State } from '../state.ts';
import { listOf, nameOf, say, type Text } from '../text.ts';
import { addWeapon, looseWeapons, removeWeapon } from './armoury.ts';
import { fallenFoes, isLootable, spoilsOf } from './fallen.ts';
import { addCash, cashOf, putIn, takeOut, toldOf } from './holdings.ts';
import { goodsText, stacked } from './items.ts';
import { divide, partyOf, sharersOf } from './sharing.ts';
import type { Orders } from './types.ts';

const RULE = 'belongings/loot';

/** The first who is on their feet. */
export function likelyLooter(game: Game, state: State): Character | undefined {
  const party = partyOf(game, state);
  return party.find((each) => !game.rules.vitals(state, each).down) ?? party[0];
}

function takeWeapon(
  game: Game,
  state: State,
  fallen: readonly Character[],
  looter: Character,
  id: string,
  io: Host,
): Text {
  const { armoury, rules } = game;
  const weapon = nameInRulebook(state, 'weapons', id);
  const owner =
    fallen.find((each) => looseWeapons(armoury, state, each).includes(id)) ??
    refuse(say('refusal.no-such-loot', { weapon }), RULE);
  if (!addWeapon(armoury, looter, id)) refuse('refusal.no-room-for-it', RULE);
  removeWeapon(armoury, owner, id);
  rules.tidy(state, io, owner.id);
  return weapon;
}

export function loot(state: State, orders: Orders<'loot'>, io: Host, game: Game): void {
  const looter =
    orders.by === undefined
      ? (likelyLooter(game, state) ?? refuse('refusal.no-looter', RULE))
      : characterOf(state, orders.by);
  const fallen = (orders.who ? charactersOf(state, orders.who) : fallenFoes(game, state)).filter(
    (each) => each !== looter,
  );
  for (const each of fallen)
    if (!isLootable(game, state, each)) io.bar(RULE, say('bar.not-lootable', { who: nameOf(each) }));

  const weapons = (orders.weapons ?? []).map((id) => takeWeapon(game, state, fallen, looter, id, io));
  const items = fallen.flatMap((each) => spoilsOf(state, each).map((item) => takeOut(state, each, item)));
  const cash = fallen.reduce((sum, each) => sum + cashOf(state, each), 0);
  if (weapons.length + items.length + cash === 0) refuse('refusal.nothing-to-loot', RULE);
  for (const each of fallen) addCash(state, each, -cashOf(state, each));
  for (const item of items) putIn(game.armoury, state, looter, item);
  const sharers = orders.toPurse ? [] : sharersOf(game, state, orders.party);
  const shares = divide(state, cash, sharers);
  const goods = goodsText(state, stacked(state, items), cash, weapons);
  io.record?.({
    key: cash > 0 ? 'event.goods.loot.shared' : 'event.goods.loot',
    values: { to: nameOf(looter), names: listOf(fallen.map(nameOf)), goods, ...(cash > 0 && { shares }) },
    rule: RULE,
    ...toldOf(looter),
  });
}
