import type { Plan } from '../../engine/board/plan.ts';
import type { Placed, Point } from '../../engine/board/types.ts';
import type { Command } from '../../engine/perform.ts';
import { isHero } from '../../engine/state.ts';
import type { TableInPlay } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { savedTurns } from '../play/saved-turns.ts';

/** A token and where it is to go. */
export type Step = { readonly who: Placed; readonly to: Point };

export const moveOf = ({ who, to }: Step): Command => ({ do: 'move', by: who.id, to });

export const placeOf = ({ who, to }: Step): Command => ({ do: 'place', who: who.id, at: to });

/** Whether taking this token somewhere is a move by the rules. Otherwise the GM just puts it there. */
export function walks(table: TableInPlay, who: Placed): boolean {
  const { game, state, isGm } = table;
  if (!isGm) return true;
  if (waitingAt(table).front.length > 0) return false;
  if (game.rules.round(state) === null) return isHero(who) && !game.rules.vitals(state, who).down;
  return [...game.rules.acting(state), ...savedTurns(game, state)].includes(who.id);
}

/** A move that costs more than the turn's move is shown first, and made with one more tap. */
export const isHarmless = (move: Plan['move']): boolean =>
  move?.pace === 'walk' && move.provokes.length === 0 && !move.endsInCurrent;
