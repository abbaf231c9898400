import { charactersOf, heroesInView } from '../cast.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Character, CharacterId, State } from '../state.ts';
import { listOf, nameOf, say, type Text } from '../text.ts';
import { addCash, cashOf, holderName, holderOf, PURSE, RULE, toldOf } from './holdings.ts';
import type { Orders } from './types.ts';

/** Those who get a share unless others are named. The unconscious get theirs too. */
export const partyOf = ({ rules }: Game, state: State): Character[] =>
  heroesInView(state).filter((each) => !rules.vitals(state, each).dead);

export const sharersOf = (game: Game, state: State, ids: readonly CharacterId[] | undefined): Character[] =>
  ids ? charactersOf(state, ids) : partyOf(game, state);

/** belongings/items: evenly, and the remainder goes to the purse. Gives who got what. */
export function divide(state: State, cash: number, sharers: readonly Character[]): Text {
  const each = sharers.length > 0 ? Math.floor(cash / sharers.length) : 0;
  const rest = cash - each * sharers.length;
  for (const sharer of sharers) addCash(state, sharer, each);
  addCash(state, PURSE, rest);
  if (each === 0) return say('belongings.shares.purse', { rest });
  const shares = say('belongings.shares', {
    names: listOf(sharers.map(nameOf)),
    count: sharers.length,
    each,
  });
  return rest > 0 ? say('belongings.shares.and-rest', { shares, rest }) : shares;
}

export function shareOut(state: State, orders: Orders<'share-out'>, io: Host, game: Game): void {
  const from = holderOf(state, orders.by, orders.fromPurse);
  const sharers = sharersOf(game, state, orders.party);
  if (sharers.length === 0) refuse('refusal.no-sharers', RULE);
  const named = orders.cash === undefined ? undefined : orders.cash * (orders.each ? sharers.length : 1);
  const cash = named ?? (from ? cashOf(state, from) : 0);
  if (cash === 0) refuse('refusal.no-goods', RULE);
  if (from) addCash(state, from, -cash);
  const shares = divide(state, cash, sharers);
  io.record?.({
    key: from === PURSE ? 'event.goods.shared.purse' : from ? 'event.goods.shared.by' : 'event.goods.shared',
    values: { cash, shares, ...(from && { from: holderName(from) }) },
    rule: RULE,
    secret: toldOf(from, ...sharers, cash % sharers.length > 0 ? PURSE : undefined).secret,
    who: toldOf(from).who,
  });
}
