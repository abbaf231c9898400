import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { derivedOf } from '../derived.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { disengage, leavingObstacle } from './melee.ts';
import { barIf, inability, obstacle, withPassengers } from './status.ts';
import { endTurn, onTurn, spendAction, spendMove } from './turn.ts';

/** tassar/turn: in dm, or `null` for a giant. Running is a second move, and the first too if that is still to come. */
export function distanceOf(state: State, { sheet, status }: Character, run: boolean): number | null {
  const { movement } = derivedOf(state, sheet);
  return movement === null ? null : movement * (run && !status.moved ? 2 : 1);
}

/** A second move takes the action. */
export function setOut(state: State, actor: Character, run: boolean, io: Host): void {
  if (run) {
    spendAction(state, actor, io);
    actor.status.moved = false;
  }
  spendMove(state, actor, io);
  if (actor.status.acted) endTurn(state, actor);
}

/** tassar/turn and tassar/beasts. In melee a single move stays within reach, and a run is barred. */
export function move(state: State, { by, run = false }: CommandOf<'move'>, io: Host): void {
  const actor = onTurn(state, by, io);
  const held = leavingObstacle(state, actor);
  barIf(io, run && held);
  const distance = distanceOf(state, actor, run);
  setOut(state, actor, run, io);
  if (held && !run) return io.record?.({ key: 'event.move.in-melee', rule: held.rule, who: by });
  if (held) for (const each of withPassengers(state, actor)) disengage(state, each);
  if (distance === null) return io.record?.({ key: 'event.move.anywhere', rule: 'tassar/beasts', who: by });
  io.record?.({ key: run ? 'event.run' : 'event.move', rule: 'tassar/turn', who: by, values: { distance } });
}

/** Getting down costs nothing, and needs no turn. */
function getDown(state: State, by: string, posture: 'prone' | 'crouching', io: Host): void {
  const actor = characterOf(state, by);
  const { status } = actor;
  if (status.posture === posture) refuse('refusal.same-posture');
  barIf(io, inability(actor));
  barIf(io, status.posture === 'prone' && obstacle('tassar/turn', 'bar.prone', actor));
  status.posture = posture;
  io.record?.({ key: `event.${posture}`, rule: 'tassar/turn', who: by });
}

export const dropProne = (state: State, { by }: CommandOf<'drop-prone'>, io: Host): void =>
  getDown(state, by, 'prone', io);

export const crouch = (state: State, { by }: CommandOf<'crouch'>, io: Host): void =>
  getDown(state, by, 'crouching', io);

/** Rising from the ground is an action, and straightening up from a crouch is not. */
export function stand(state: State, { by, move: moves, keepTurn }: CommandOf<'stand'>, io: Host): void {
  const actor = onTurn(state, by, io);
  const { posture } = actor.status;
  if (posture === 'standing') refuse('refusal.same-posture');
  if (posture === 'prone') spendAction(state, actor, io);
  actor.status.posture = 'standing';
  if (moves) spendMove(state, actor, io);
  io.record?.({ key: 'event.standing', rule: 'tassar/turn', who: by });
  if (posture === 'prone' && !keepTurn) endTurn(state, actor);
}
