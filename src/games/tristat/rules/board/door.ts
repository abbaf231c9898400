import { middleOf, workDoor } from '../../../../engine/board/doors.ts';
import { characterOf } from '../../../../engine/cast.ts';
import type { Host } from '../../../../engine/host.ts';
import { nameOf, say } from '../../../../engine/text.ts';
import type { Campaign, CommandOf } from '../../types.ts';
import { barIfPinned } from '../actions.ts';
import { tiedOf } from '../tie.ts';
import { claimTurn, footingOf } from '../turn.ts';
import { requireView } from './view.ts';

/** board/sight: free, once a turn. */
export function door(state: Campaign, orders: CommandOf<'door'>, io: Host): void {
  const who = characterOf(state, orders.by);
  const view = requireView(state, who);
  const turn = claimTurn(state, who, io);
  if (turn?.usedDoor) io.bar('board/sight', say('bar.door-once', { who: nameOf(who) }));
  barIfPinned({ io, actor: who, footing: footingOf(state, who) });
  if (turn) turn.usedDoor = true;

  // It is worked on the board as they find it, which in a tie lacks what the others have done.
  const theirs = { ...view.state };
  workDoor({ ...view, state: theirs }, view.self, orders, io);
  const index = view.board.doors.findIndex((each, n) => each !== theirs.board?.doors[n]);
  const [moved, { board }] = [theirs.board?.doors[index], state];
  if (!moved || !board) return;
  state.board = board === view.board ? theirs.board : { ...board, doors: board.doors.with(index, moved) };
  const tied = tiedOf(state, who);
  if (tied) tied.door = { at: middleOf(moved), open: moved.open };
}
