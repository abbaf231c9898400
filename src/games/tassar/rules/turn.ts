import type { Point } from '../../../engine/board/types.ts';
import { characterOf, findCharacter } from '../../../engine/cast.ts';
import {
  barIfForbidden,
  barIfHelpless,
  conditionObstacle,
  forbids,
} from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { swimObstacle } from './currents.ts';
import { NOT_IN_CHASE, takesPart } from './pursuit.ts';
import { inability, inFight } from './status.ts';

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
export const staysAhead = ({ scene }: State, other: CharacterId, waiter: CharacterId): boolean =>
  scene.interrupting.includes(other) && scene.order.indexOf(other) < scene.order.indexOf(waiter);

export function breakIn(state: State, { id }: Character): void {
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
  if (state.scene.chase) return NOT_IN_CHASE;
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
