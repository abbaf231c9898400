import type { Point } from '../../../engine/board/types.ts';
import { characterOf } from '../../../engine/cast.ts';
import { dropCount, makeDue } from '../../../engine/conditions/countdown.ts';
import { barIfForbidden } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Campaign, Fighter, Footing, Move } from '../types.ts';
import { type MoveOrders, takeStride, tellStride } from './board/stride.ts';
import { forgetMisses } from './endings.ts';
import { spendMove, tellMove } from './movement.ts';
import { beginTurn, claimTurn, finishTurn, footingNow, turnRound } from './turn.ts';

/** The one action of a turn, as a rule sees it. */
export type Action = {
  readonly state: Campaign;
  readonly io: Host;
  readonly actor: Fighter;
  readonly footing: Footing;
  /** The turn's move so far. */
  readonly moved: Move | null;
  /** A rule clears this to hand the action back. */
  spent: boolean;
};

type ActionCommand = MoveOrders & {
  readonly by: CharacterId;
  readonly to?: Point;
  readonly keepTurn?: boolean;
};

/** Runs a rule as somebody's action: it checks the turn, makes the move, and ends the turn afterwards. */
export function takeAction<C extends ActionCommand>(
  state: Campaign,
  command: C,
  rule: (action: Action, command: C) => boolean | void,
  io: Host,
): boolean | undefined {
  const { fight } = state.scene;
  const actor = characterOf(state, command.by);
  const turn = claimTurn(state, actor, io);
  barIfForbidden(state, actor, 'noAction', io);
  if (turn?.acted) io.bar('tristat/turn', say('bar.acted', { who: nameOf(actor) }));
  // Outside a fight, each action is a round of its own.
  if (!fight) {
    turnRound(actor);
    beginTurn(actor);
    makeDue(actor);
    forgetMisses(state);
  }
  const stride = command.to && takeStride(state, actor, command.to, command, io);
  const move = stride?.move ?? command.move;
  if (move) spendMove(state, actor, turn, move, io);

  const footing = turn?.footing ?? footingNow(state, actor);
  const action = { state, io, actor, footing, moved: turn?.moved ?? move ?? null, spent: true };
  const succeeded = rule(action, command) ?? undefined;
  if (stride) tellStride(state, actor, stride, 'first', io);
  else if (move) tellMove(actor, move, io);

  if (!action.spent && !fight) dropCount(actor);
  if (action.spent && !fight) {
    actor.status.combat.shaky = null;
    finishTurn(state, actor, io);
  }
  if (action.spent && turn) {
    const { fumbled, subdued } = actor.status.combat;
    turn.acted = true;
    if (!command.keepTurn || turn.moved || fumbled || subdued) finishTurn(state, actor, io);
  }
  return succeeded;
}
