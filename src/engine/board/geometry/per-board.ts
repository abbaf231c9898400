import type { Board } from '../types.ts';

const MOST_BOARDS = 8;

/**
 * Keeps what was made for the last few boards. Undo, a player's view and a post to a worker all give equal boards
 * with new identities, so they are told apart by what is on them.
 */
export function perBoard<Value>(
  isAlike: (one: Board, other: Board) => boolean,
  make: (board: Board) => Value,
): (board: Board) => Value {
  const recent: { board: Board; readonly value: Value }[] = [];
  return (board) => {
    if (recent[0]?.board === board) return recent[0].value;
    const at = recent.findIndex((each) => isAlike(each.board, board));
    const entry = (at >= 0 && recent.splice(at, 1)[0]) || { board, value: make(board) };
    // The next board is likeliest to share its parts with this one, which makes comparing them quick.
    entry.board = board;
    if (recent.unshift(entry) > MOST_BOARDS) recent.pop();
    return entry.value;
  };
}
