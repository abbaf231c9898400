import { isClear } from '../../../../engine/board/geometry/sight.ts';
import { barOverlap, endOf, travel, wayOf } from '../../../../engine/board/moves.ts';
import type { Point, Way } from '../../../../engine/board/types.ts';
import { untilCurrent } from '../../../../engine/board/water.ts';
import type { Host } from '../../../../engine/host.ts';
import { nameOf, say } from '../../../../engine/text.ts';
import type { Campaign, Fighter, Move } from '../../types.ts';
import { tiedOf } from '../tie.ts';
import { requireView, type View } from './view.ts';

/** tristat/turn, in metres. */
export const WALK = 3;
export const RUN = 6;

/** A move on the board, as far as it goes. */
export type Stride = {
  readonly way: Way;
  readonly move: Move;
  /** board/water: it has entered a strong current. */
  readonly stopped: boolean;
};

export type MoveOrders = {
  readonly do: string;
  readonly move?: Move;
  readonly pace?: Move;
};

/** board/move: over 3 m is a run, unless the command says what it is. */
export function strideAlong({ state, board }: View, whole: Way, orders: MoveOrders): Stride {
  const way = untilCurrent(board, whole);
  // Outside a fight there is no hurry, unless an action comes with the move.
  const isHurried = state.scene.fight !== null || orders.do !== 'move';
  const isRun = orders.do === 'tackle' || (isHurried && way.length > WALK);
  return { way, move: orders.move ?? orders.pace ?? (isRun ? 'run' : 'walk'), stopped: way !== whole };
}

/** Outside a fight a move has no limit. */
export function longestMove({ scene }: Campaign, move: Move): number {
  if (move === 'stand') return 0;
  return scene.fight ? (move === 'run' ? RUN : WALK) : Infinity;
}

/** Meets the board's bars, and puts the mover at the end of the way. `tellStride` has to follow. */
export function takeStride(state: Campaign, who: Fighter, to: Point, orders: MoveOrders, io: Host): Stride {
  const view = requireView(state, who);
  const stride = strideAlong(view, wayOf(view, view.self, to, io), orders);
  const { length } = stride.way;
  const limit = longestMove(state, stride.move);
  if (stride.move === 'stand') io.bar('tristat/prone', 'bar.stand-is-the-move');
  else if (length > limit)
    io.bar('board/move', say('bar.move-too-long', { who: nameOf(who), length, limit }));
  const end = endOf(stride.way);
  barOverlap(view, who, end, io);
  const tied = tiedOf(state, who);
  if (tied) tied.from ??= view.self.at;
  who.at = end;
  keepDoorsOff(state, view, end);
  return stride;
}

/** A door can't close on someone who steps into the doorway in the same tie. */
function keepDoorsOff(state: Campaign, { board: asFound }: View, at: Point): void {
  const { board } = state;
  if (!board || board === asFound || isClear(board, at, at)) return;
  state.board = {
    ...board,
    doors: board.doors.map((door, n) => (door.open ? door : (asFound.doors[n] ?? door))),
  };
}

/** Logs a move, and lifts the veils on its way. It follows an action, whose own line must come first. */
export function tellStride(
  state: Campaign,
  who: Fighter,
  stride: Stride,
  when: 'alone' | 'first',
  io: Host,
): void {
  const { way, move, stopped } = stride;
  io.record?.({
    key: `event.stride.${when}.${move === 'run' ? 'run' : 'walk'}`,
    who: who.id,
    values: { length: way.length },
    rule: 'board/move',
    measured: !who.hidden,
  });
  if (stopped) io.record?.({ key: 'event.stride.current', who: who.id, rule: 'board/water' });
  travel(state, [who], way, io);
}
