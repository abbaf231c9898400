import { endOf, travel } from '../../../engine/board/moves.ts';
import type { Host } from '../../../engine/host.ts';
import type { Character, State } from '../types.ts';
import { followWater } from './currents.ts';
import { runGauntlet } from './free-attacks.ts';
import { disengagePair } from './melee.ts';
import { isDown, withPassengers } from './status.ts';
import { barStride, limitOf, reachesLeft, type Stride, strideTo } from './stride.ts';
import { type Action, type Approach, spendMove } from './turn.ts';

/** `first` is the move before an action. */
type Manner = { readonly pace: 'walk' | 'run' | 'first'; readonly fleeing?: boolean };

/** board/move: makes a move that has been paid for. Returns whether they got there on their feet. */
export function go({ survey, mover, way }: Stride, { pace, fleeing = false }: Manner, io: Host): boolean {
  const { state } = survey;
  const who = mover.id;
  // Only the GM's force lets a passenger walk off.
  mover.status.carrier = null;
  const left = reachesLeft(survey, mover, endOf(way), fleeing || pace === 'run');
  if (left.length > 0) {
    if (!fleeing) io.record?.({ key: 'event.flee', rule: 'board/leaving-melee', who });
    runGauntlet(state, mover, left, io);
    if (isDown(mover)) return false;
    for (const { opponent, leaver } of left) if (!opponent.at) disengagePair(opponent, leaver);
  }
  const values = { distance: way.length };
  io.record?.({ key: `event.went.${pace}`, rule: 'board/move', who, values, measured: !mover.hidden });
  travel(state, withPassengers(state, mover), way, io);
  followWater(state, mover, io);
  return true;
}

const STAY: Approach = { end: undefined, make: () => true };
const FIRST: Manner = { pace: 'first' };

/** Spends the move that an action begins with, if it has one. */
export function approachOf(state: State, actor: Character, { move, to }: Action, io: Host): Approach {
  const stride = to && strideTo(state, actor, to, io);
  if (move || stride) spendMove(state, actor, io);
  if (!stride) return STAY;
  barStride(stride, limitOf(state, actor, false), io);
  return { end: endOf(stride.way), make: () => go(stride, FIRST, io) };
}
