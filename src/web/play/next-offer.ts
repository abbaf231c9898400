import type { Offer } from '../../engine/display.ts';
import type { Game } from '../../engine/game.ts';
import { isOut } from '../../engine/morale/losses.ts';
import { isHero, type State } from '../../engine/state.ts';

/** An adventure begins its own fights, so none is suggested beside it unless both sides have somebody standing. */
function isLeftToStory(game: Game, state: State): boolean {
  if (!state.bookmark || game.rules.round(state) !== null) return false;
  const standing = state.cast.filter((each) => !isOut(game.rules, state, each));
  return standing.every(isHero) || !standing.some(isHero);
}

/** What the scene waits for the GM to do, if anything. */
export function nextOffer(game: Game, state: State): Offer | undefined {
  const isOwed =
    game.rules.acting(state).length === 0 ? state.cast.length > 0 : game.display.awaitsGm?.(state);
  return isOwed && !isLeftToStory(game, state) ? game.display.sceneOffers(state)[0] : undefined;
}
