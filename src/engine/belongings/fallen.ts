import type { Game } from '../game.ts';
import { type Character, isHero, type State } from '../state.ts';
import { stacked } from './items.ts';
import type { Item } from './types.ts';

/** belongings/loot: they are down or have given up, and are there to be found. */
export function isLootable({ rules }: Game, state: State, who: Character): boolean {
  const withdrawal = rules.morale.withdrawal(who);
  return (
    !who.hidden && withdrawal !== 'fled' && (withdrawal === 'surrendered' || rules.vitals(state, who).down)
  );
}

export const spoilsOf = (state: State, { items = [] }: Character): Item[] =>
  stacked(state, items).filter(({ count }) => count > 0);

export const hasSpoils = ({ cash = 0, items = [] }: Character): boolean =>
  cash > 0 || items.some(({ count }) => count > 0);

export const fallenFoes = (game: Game, state: State): Character[] =>
  state.cast.filter((each) => !isHero(each) && isLootable(game, state, each));
