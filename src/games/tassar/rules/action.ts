import type { Host } from '../../../engine/host.ts';
import type { Character, State } from '../types.ts';
import { INTERRUPTED } from './delay.ts';
import { approachOf } from './going.ts';
import { type Action, type Approach, endTurn, onTurn, spendAction } from './turn.ts';

type Result = boolean | typeof INTERRUPTED | undefined | void;

/**
 * tassar/turn: makes a rule into an action, which needs the turn and ends it. An interrupted one costs nothing. The
 * rule makes the approach, after its headline.
 */
export function asAction<Command extends Action>(
  rule: (state: State, actor: Character, command: Command, io: Host, approach: Approach) => Result,
): (state: State, command: Command, io: Host) => boolean | undefined {
  return (state, command, io) => {
    const actor = onTurn(state, command.by, io);
    const { acted, moved } = actor.status;
    spendAction(state, actor, io);
    const result = rule(state, actor, command, io, approachOf(state, actor, command, io)) ?? undefined;
    if (result === INTERRUPTED) {
      Object.assign(actor.status, { acted, moved });
      return undefined;
    }
    if (!command.keepTurn) endTurn(state, actor);
    return result;
  };
}
