import { putIn, PURSE, toldOf } from '../belongings/holdings.ts';
import { goodsText } from '../belongings/items.ts';
import { likelyLooter } from '../belongings/loot.ts';
import { divide, partyOf } from '../belongings/sharing.ts';
import type { Item } from '../belongings/types.ts';
import { characterOf } from '../cast.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { State } from '../state.ts';
import { nameOf } from '../text.ts';
import { noteUse, requireScene, SCENE_RULE as RULE } from './bookmark.ts';
import type { AdventureScene, Orders } from './types.ts';

/** Nothing, if it comes to nothing. */
export function lootOf({ loot }: AdventureScene): { items: Item[]; cash: number } | undefined {
  const items = (loot?.items ?? []).filter(({ name, kind, count }) => (name ?? kind) && count > 0);
  const cash = loot?.cash ?? 0;
  return items.length + cash > 0 ? { items, cash } : undefined;
}

/** adventure/scenes: as with the fallen's, one hero takes the things and the money is shared. */
export function handOutLoot(state: State, { to }: Orders<'hand-out-loot'>, io: Host, game: Game): void {
  const { scene, visit } = requireScene(state);
  const { items, cash } = lootOf(scene) ?? refuse('refusal.scene.not-prepared', RULE);
  if (visit.looted) refuse('refusal.scene.looted', RULE);
  const finder = to
    ? characterOf(state, to)
    : (likelyLooter(game, state) ?? refuse('refusal.no-looter', RULE));
  for (const item of items) putIn(game.armoury, state, finder, item);
  const shares = divide(state, cash, partyOf(game, state));
  noteUse(state, { looted: true });
  const goods = goodsText(state, items, 0);
  if (items.length > 0)
    io.record?.({
      key: 'event.goods.gets',
      values: { to: nameOf(finder), goods },
      rule: RULE,
      ...toldOf(finder),
    });
  if (cash > 0)
    io.record?.({ key: 'event.goods.shared', values: { cash, shares }, rule: RULE, ...toldOf(PURSE) });
}
