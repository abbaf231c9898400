import type { Offer } from '../../engine/display.ts';
import type { Game } from '../../engine/game.ts';
import type { Character, State } from '../../engine/state.ts';

/** What the fight has stopped for, if the GM settles it on the board: where a missed grenade lands. */
export const owedOnBoard = (game: Game, state: State): Offer | undefined =>
  state.board && game.display.awaitsGm?.(state) ? game.display.sceneOffers(state)[0] : undefined;

/** The offer that opens by itself. Off one's turn a check doesn't, since its button would stand where the attack's was. */
export function likeliestOffer(
  game: Game,
  state: State,
  actor: Character,
  offers: readonly Offer[],
): Offer | undefined {
  const first = offers.find(({ rank }) => rank === 'main');
  const isOffTurn = game.rules.round(state) !== null && !game.rules.acting(state).includes(actor.id);
  return isOffTurn && first?.id === 'check' ? undefined : first;
}
