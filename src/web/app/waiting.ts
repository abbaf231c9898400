import { findCharacter } from '../../engine/cast.ts';
import { isHero } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { allPending, type PendingView } from '../../table/view.ts';
import type { TableInPlay } from './table-context.ts';

/** Those in `front` take the place of the seat's own actions. The others go on beside them, and move nothing. */
export function waitingAt({
  game,
  state,
  view,
  isGm,
}: TableInPlay): Record<'front' | 'beside', PendingView[]> {
  const isFight = game.rules.round(state) !== null;
  const mayAct = isFight
    ? !isGm && game.rules.acting(state).some((id) => holds(view.seat, id))
    : isGm || state.cast.some(({ id }) => holds(view.seat, id));
  const asksTheGm = ({ questions }: PendingView): boolean =>
    questions.some(({ by }) => !isHero(findCharacter(state, by) ?? { side: '' }));
  const concerns = (pending: PendingView): boolean =>
    pending.isOwn || (isGm ? asksTheGm(pending) : pending.questions.length + pending.entered.length > 0);
  const all = allPending(view);
  // A player's action may be held for a hidden foe's turn, which the GM must be free to play.
  const front = (mayAct ? all.filter(concerns) : all).filter(
    ({ questions }) => !isGm || questions.length > 0,
  );
  return { front, beside: all.filter((each) => !front.includes(each)) };
}
