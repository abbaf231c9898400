import type { Point } from '../../../engine/board/types.ts';
import { characterOf, findCharacter } from '../../../engine/cast.ts';
import {
  barIfForbidden,
  barIfHelpless,
  conditionObstacle,
  forbids,
} from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { type Obstacle, refuse } from '../../../engine/refusal.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { swimObstacle } from './currents.ts';
import { takesPart } from './pursuit.ts';
import { barIf, inability, inFight, isAble, obstacle } from './status.ts';

const RULE = 'tassar/turn';

export type Action = {
  readonly by: CharacterId;
  readonly move?: boolean;
  readonly to?: Point;
  readonly keepTurn?: boolean;
};

/** The move on the board that comes first in an action. It is made once nothing bars or interrupts the action. */
export type Approach = {
  /** Where the actor will stand, if that is somewhere else. */
  readonly end: Point | undefined;
  /** Returns whether they got there on their feet. */
  make(): boolean;
};

export function requireRound({ scene }: State): void {
  if (scene.round === null) refuse('refusal.no-fight');
}

/** tassar/delay: an interruption goes first, though after any rival's with a higher initiative. */
const staysAhead = ({ scene }: State, other: CharacterId, waiter: CharacterId): boolean =>
  scene.interrupting.includes(other) && scene.order.indexOf(other) < scene.order.indexOf(waiter);

function breakIn(state: State, { id }: Character): void {
  const { scene } = state;
  const queue = scene.current === null ? scene.upcoming : [scene.current, ...scene.upcoming];
  const isAhead = (other: CharacterId): boolean => staysAhead(state, other, id);
  const [first = id, ...rest] = [...queue.filter(isAhead), id, ...queue.filter((other) => !isAhead(other))];
  scene.waiting = scene.waiting.filter((other) => other !== id);
  scene.interrupting.push(id);
  scene.current = first;
  scene.upcoming = rest;
}

/** The one who is to do something that needs their turn. Someone who is waiting interrupts by doing it. */
export function onTurn(state: State, by: CharacterId, io: Host): Character {
  const { scene } = state;
  const actor = characterOf(state, by);
  barIf(io, inability(actor));
  barIfHelpless(state, actor, io);
  if (scene.round === null || scene.current === by) return actor;
  if (scene.waiting.includes(by)) breakIn(state, actor);
  barIf(io, scene.current !== by && obstacle(RULE, 'bar.not-their-turn', actor));
  return actor;
}

export function spendAction(state: State, actor: Character, io: Host): void {
  barIfForbidden(state, actor, 'noAction', io);
  if (state.scene.round === null) return;
  barIf(io, actor.status.acted && obstacle(RULE, 'bar.no-action', actor));
  actor.status.acted = true;
}

export const hasAction = (state: State, actor: Character): boolean =>
  !actor.status.acted && !forbids(state, actor, 'noAction');

export function moveObstacle(state: State, actor: Character): Obstacle | undefined {
  if (state.scene.chase) return { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' };
  if (actor.status.moved) return obstacle(RULE, 'bar.no-move', actor);
  if (actor.status.posture === 'prone') return obstacle(RULE, 'bar.prone', actor);
  return conditionObstacle(state, actor, 'noMove') ?? swimObstacle(state, actor);
}

export function spendMove(state: State, actor: Character, io: Host): void {
  barIf(io, moveObstacle(state, actor));
  actor.status.moved = inFight(state);
}

export function endTurn({ scene }: State, { id }: Character): void {
  if (scene.current === id) scene.current = null;
}

/** What an action gives when a waiting enemy has broken in before it. */
export const INTERRUPTED = Symbol('interrupted');

function wantsToBreakIn(waiter: Character, io: Host): boolean {
  const answer = io.choose({
    purpose: 'interrupt',
    by: waiter,
    prompt: 'choice.interrupt',
    rule: 'tassar/delay',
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

export function finishTurn(state: State, { by }: CommandOf<'end-turn'>, io: Host): void {
  requireRound(state);
  const { scene } = state;
  const actor = characterOf(state, by);
  barIf(
    io,
    scene.current !== by && !scene.waiting.includes(by) && obstacle(RULE, 'bar.not-their-turn', actor),
  );
  io.record?.({ key: 'event.end-turn', rule: RULE, who: by });
  scene.waiting = scene.waiting.filter((id) => id !== by);
  endTurn(state, actor);
}

/** tassar/delay */
export function waitObstacle(state: State, actor: Character): Obstacle | undefined {
  const { chase, upcoming, interrupting } = state.scene;
  if (chase) return { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' };
  if (actor.status.acted) return obstacle('tassar/delay', 'bar.no-action', actor);
  if (interrupting.includes(actor.id)) return obstacle('tassar/delay', 'bar.waited', actor);
  const isLast = !upcoming.some((id) => {
    const other = findCharacter(state, id);
    return other && takesPart(state, other);
  });
  return isLast ? obstacle('tassar/delay', 'bar.last', actor) : undefined;
}

export function wait(state: State, { by }: CommandOf<'wait'>, io: Host): void {
  requireRound(state);
  const actor = onTurn(state, by, io);
  if (state.scene.current !== by) refuse(obstacle(RULE, 'bar.not-their-turn', actor).reason, RULE);
  barIf(io, waitObstacle(state, actor));
  io.record?.({ key: 'event.wait', rule: 'tassar/delay', who: by });
  state.scene.waiting.push(by);
  endTurn(state, actor);
}

export function interrupt(state: State, { by }: Omit<CommandOf<'interrupt'>, 'do'>, io: Host): void {
  const actor = characterOf(state, by);
  if (!state.scene.waiting.includes(by)) refuse('refusal.not-waiting', 'tassar/delay');
  barIf(io, inability(actor));
  io.record?.({ key: 'event.interrupt', rule: 'tassar/delay', who: by });
  breakIn(state, actor);
}

/** Hands the turn to the next in line, unless someone has it and can use it. */
export function passTurn(state: State): void {
  const { scene } = state;
  let id = scene.current ?? scene.upcoming.shift();
  for (; id !== undefined; id = scene.upcoming.shift()) {
    const next = findCharacter(state, id);
    if (!next || !takesPart(state, next)) continue;
    // A flyer stays within reach of its prey until its own turn comes round again.
    if (next.status.flyCheck === null) next.status.prey = null;
    break;
  }
  scene.current = id ?? null;
}
