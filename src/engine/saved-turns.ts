import type { Game } from './game.ts';
import type { CharacterId, State } from './state.ts';

/** Those who have put off their turn, and would lose it to a new round. */
export const savedTurns = (game: Game, state: State): CharacterId[] =>
  game.display.scene(state).order.flatMap(({ phase, who }) => (phase === 'waiting' ? who : []));
