import type { Game } from '../../engine/game.ts';
import type { Character, State } from '../../engine/state.ts';
import { listOf, say, type Text } from '../../engine/text.ts';

/** Why no form is open for someone. A player can't tell a round that is over from a hidden foe's turn. */
export function idleLine(game: Game, state: State, actor: Character, isGm: boolean): Text {
  const acting = game.rules.acting(state);
  if (game.rules.round(state) === null || acting.includes(actor.id)) return 'play.nothing-now';
  if (acting.length > 0) return say('play.up-now', { names: listOf(acting.map((who) => ({ who }))) });
  return isGm ? 'play.round-over' : say('play.waiting-for', { names: 'play.the-gm' });
}
