import { characterOf, findCharacter } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle, type Obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { NOT_IN_CHASE, takesPart } from './pursuit.ts';
import { inability, isAble } from './status.ts';
import { breakIn, endTurn, hasAction, onTurn, requireRound, staysAhead } from './turn.ts';

const RULE = 'tassar/delay';

/** What an action gives when a waiting enemy has broken in before it. */
export const INTERRUPTED = Symbol('interrupted');

function wantsToBreakIn(waiter: Character, io: Host): boolean {
  const answer = io.choose({
    purpose: 'interrupt',
    by: waiter,
    prompt: 'choice.interrupt',
    rule: RULE,
    options: () => [
      { id: 'wait', label: 'choice.interrupt.wait' },
      { id: 'interrupt', label: 'offer.interrupt', hint: 'choice.interrupt.hint' },
    ],
    suggested: 'wait',
  });
  return answer === 'interrupt';
}

/** tassar/delay: enemies who are waiting, and see an attack coming, may break in before it is rolled. */
export function isInterrupted(state: State, attacker: Character, io: Host): boolean {
  if (state.scene.waiting.length === 0 || attacker.hidden) return false;
  const waiters = state.scene.waiting
    .map((id) => characterOf(state, id))
    .filter((each) => each.side !== attacker.side && isAble(each) && hasAction(state, each))
    .filter(({ id }) => !staysAhead(state, attacker.id, id));
  const eager = waiters.filter((waiter) => wantsToBreakIn(waiter, io));
  for (const { id } of eager) interrupt(state, { by: id }, io);
  return eager.length > 0;
}

/** tassar/delay */
export function waitObstacle(state: State, actor: Character): Obstacle | undefined {
  const { chase, upcoming, interrupting } = state.scene;
  if (chase) return NOT_IN_CHASE;
  if (actor.status.acted) return obstacle(RULE, 'bar.no-action', actor);
  if (interrupting.includes(actor.id)) return obstacle(RULE, 'bar.waited', actor);
  const isLast = !upcoming.some((id) => {
    const other = findCharacter(state, id);
    return other && takesPart(state, other);
  });
  return isLast ? obstacle(RULE, 'bar.last', actor) : undefined;
}

export function wait(state: State, { by }: CommandOf<'wait'>, io: Host): void {
  requireRound(state);
  const actor = onTurn(state, by, io);
  if (state.scene.current !== by)
    refuse(obstacle('tassar/turn', 'bar.not-their-turn', actor).reason, 'tassar/turn');
  barIf(io, waitObstacle(state, actor));
  io.record?.({ key: 'event.wait', rule: RULE, who: by });
  state.scene.waiting.push(by);
  endTurn(state, actor);
}

export function interrupt(state: State, { by }: Omit<CommandOf<'interrupt'>, 'do'>, io: Host): void {
  const actor = characterOf(state, by);
  if (!state.scene.waiting.includes(by)) refuse('refusal.not-waiting', RULE);
  barIf(io, inability(actor));
  io.record?.({ key: 'event.interrupt', rule: RULE, who: by });
  breakIn(state, actor);
}
