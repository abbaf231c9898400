import type { Point } from '../../../engine/board/types.ts';
import { characterOf } from '../../../engine/cast.ts';
import { barIfForbidden, barIfHelpless } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { approachOf, go } from './going.ts';
import { disengage, leavingObstacle } from './melee.ts';
import { inability, withPassengers } from './status.ts';
import { allowanceOf, barStride, isRun, limitOf, type Stride, strideTo } from './stride.ts';
import { endTurn, hasAction, onTurn, spendAction, spendMove } from './turn.ts';

/** A second move takes the action. */
export function setOut(state: State, actor: Character, run: boolean, io: Host): void {
  if (run) {
    spendAction(state, actor, io);
    actor.status.moved = false;
  }
  spendMove(state, actor, io);
  if (!hasAction(state, actor)) endTurn(state, actor);
}

/** board/move: spends what it takes to get to a place. Left out, `run` follows from how far that is. */
export function setOutFor(
  state: State,
  actor: Character,
  to: Point,
  run: boolean | undefined,
  io: Host,
): Stride & { readonly pace: 'walk' | 'run' } {
  const stride =
    strideTo(state, actor, to, io) ??
    refuse(say('refusal.there-already', { who: nameOf(actor) }), 'board/move');
  const { survey, mover, way } = stride;
  const runs = run ?? isRun(state, actor, way);
  const limit = limitOf(state, actor, runs);
  setOut(state, actor, runs, io);
  barStride(stride, limit, io);
  return { survey, mover, way, pace: runs ? 'run' : 'walk' };
}

export function move(state: State, { by, to, run }: CommandOf<'move'>, io: Host): void {
  const actor = onTurn(state, by, io);
  if (!to) return moveUnmeasured(state, actor, run ?? false, io);
  const stride = setOutFor(state, actor, to, run, io);
  go(stride, stride, io);
}

/** tassar/turn and tassar/beasts. In melee a single move stays within reach, and a run is barred. */
function moveUnmeasured(state: State, actor: Character, run: boolean, io: Host): void {
  const by = actor.id;
  const held = leavingObstacle(state, actor);
  barIf(io, run && held);
  const distance = allowanceOf(state, actor, run);
  setOut(state, actor, run, io);
  if (held && !run) return io.record?.({ key: 'event.move.in-melee', rule: held.rule, who: by });
  if (held) for (const each of withPassengers(state, actor)) disengage(state, each);
  if (distance === Infinity)
    return io.record?.({ key: 'event.move.anywhere', rule: 'tassar/beasts', who: by });
  io.record?.({ key: run ? 'event.run' : 'event.move', rule: 'tassar/turn', who: by, values: { distance } });
}

/** Getting down costs nothing, and needs no turn. */
function getDown(state: State, by: string, posture: 'prone' | 'crouching', io: Host): void {
  const actor = characterOf(state, by);
  const { status } = actor;
  if (status.posture === posture) refuse('refusal.same-posture');
  barIf(io, inability(actor));
  barIfHelpless(state, actor, io);
  barIf(io, status.posture === 'prone' && obstacle('tassar/turn', 'bar.prone', actor));
  status.posture = posture;
  io.record?.({ key: `event.${posture}`, rule: 'tassar/turn', who: by });
}

export const dropProne = (state: State, { by }: CommandOf<'drop-prone'>, io: Host): void =>
  getDown(state, by, 'prone', io);

export const crouch = (state: State, { by }: CommandOf<'crouch'>, io: Host): void =>
  getDown(state, by, 'crouching', io);

/** Rising from the ground is an action, and straightening up from a crouch is not. */
export function stand(state: State, command: CommandOf<'stand'>, io: Host): void {
  const { by, keepTurn } = command;
  const actor = onTurn(state, by, io);
  const { posture } = actor.status;
  if (posture === 'standing') refuse('refusal.same-posture');
  if (posture === 'prone') {
    barIfForbidden(state, actor, 'noMove', io);
    spendAction(state, actor, io);
  }
  actor.status.posture = 'standing';
  const approach = approachOf(state, actor, command, io);
  io.record?.({ key: 'event.standing', rule: 'tassar/turn', who: by });
  approach.make();
  if (posture === 'prone' && !keepTurn) endTurn(state, actor);
}
