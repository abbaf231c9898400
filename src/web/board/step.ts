import { middleOf } from '../../engine/board/doors.ts';
import { endOf } from '../../engine/board/moves.ts';
import type { Plan } from '../../engine/board/plan.ts';
import { isPlaced, surveyOf } from '../../engine/board/survey.ts';
import { closeIn } from '../../engine/board/tactics/approach.ts';
import type { Placed, Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Game } from '../../engine/game.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import { same } from '../../engine/same.ts';
import { savedTurns } from '../../engine/saved-turns.ts';
import { type CharacterId, isHero, type State } from '../../engine/state.ts';
import type { View } from '../../table/view.ts';
import type { TableInPlay } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';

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

/** A drag is called off if its token is moved meanwhile, or if the drop would no longer mean the same. */
export function hasLapsed(began: TableInPlay, now: TableInPlay, who: Placed): boolean {
  if (began === now) return false;
  const meaning = (table: TableInPlay): unknown => {
    const { game, state } = table;
    return [
      findCharacter(state, who.id)?.at,
      walks(table, who) && [game.rules.round(state), game.rules.acting(state)],
    ];
  };
  return !same(meaning(began), meaning(now));
}

/** A move that costs more than the turn's move is shown first, and made with one more tap. */
export const isHarmless = (move: Plan['move']): boolean =>
  move?.pace === 'walk' && move.provokes.length === 0 && !move.endsInCurrent;

/** The move or the door that brings someone nearer a target who is too far off for their action. */
function stepTowards(game: Game, state: State, action: Command): Command | undefined {
  const survey = surveyOf(game.rules.board, state);
  const plan = game.display.board.plan(state, action);
  const [mover, target] = [plan?.by, plan?.aims[0]?.target].map((id) => findCharacter(state, id));
  if (!survey || plan?.move || !isPlaced(mover) || !isPlaced(target)) return undefined;
  if (!preview(game, state, action).refused?.rule?.startsWith('board/')) return undefined;
  const { walk, run } = game.display.board.paces(state, mover);
  const step = closeIn(survey, mover, target, { within: Math.max(walk, run), keepsDry: true });
  if (!step) return undefined;
  const command: Command =
    'door' in step
      ? { do: 'door', by: mover.id, at: middleOf(step.door), open: true }
      : moveOf({ who: mover, to: endOf(step.way) });
  return preview(game, state, command).refused ? undefined : command;
}

const hasJustFled = ({ recent }: View, who: CharacterId): boolean =>
  Object.values(recent)
    .at(-1)
    ?.events.some((event) => event.key === 'event.flee' && event.who === who) ?? false;

/** What to suggest in place of an action that doesn't get there. Someone who has just fled isn't sent straight back. */
export function insteadOf(game: Game, view: View, action: Command): Command | undefined {
  const step = stepTowards(game, view.state, action);
  const by = step && game.display.board.plan(view.state, action)?.by;
  return by !== undefined && hasJustFled(view, by) ? { do: 'end-turn', by } : step;
}
