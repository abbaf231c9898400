import { useCallback, useEffect, useRef, useState } from 'react';
import type { Board, Point } from '../../engine/board/types.ts';
import type { Pointing } from '../../table/protocol.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { styleAt } from './canvas.tsx';
import { nudged, spotAt } from './hit.ts';
import type { Tool } from './ruler.tsx';

const SHOWN_MS = 3000;

/** Well within what the server lets a seat send. */
const SENT_EVERY_MS = 120;

/** A finger on the board that everyone sees. It draws the others' too, and gives the latest of those to follow. */
export function usePointer(board: Board, start: Point): Tool & { readonly latest: Point | undefined } {
  const t = useT();
  const { connection, view } = useTable();
  const me = view.seat.role === 'gm' ? null : view.seat.name;
  const [shown, setShown] = useState<readonly Pointing[]>([]);
  const own = useRef({ at: start, sent: -Infinity });
  const show = useCallback((pointing: Pointing): void => {
    setShown((old) => [...old.filter(({ by }) => by !== pointing.by), pointing]);
    setTimeout(
      () => setShown((old) => (old.includes(pointing) ? old.filter((each) => each !== pointing) : old)),
      SHOWN_MS,
    );
  }, []);
  useEffect(() => connection.onPointing(show), [connection, show]);

  function point(place: Point, { mayDrop = false } = {}): void {
    const at = spotAt(board, place);
    own.current.at = at;
    show({ at, by: me });
    if (mayDrop && performance.now() - own.current.sent < SENT_EVERY_MS) return;
    own.current.sent = performance.now();
    connection.point(at);
  }

  return {
    latest: shown.at(-1)?.at,
    onTap: (at) => point(at),
    onGrab: () => ({ move: (at) => point(at, { mayDrop: true }), end: point, cancel() {} }),
    onKeyDown(event) {
      const at = event.key === 'Enter' ? own.current.at : nudged(board, own.current.at, event);
      if (!at) return;
      event.preventDefault();
      point(at, { mayDrop: event.repeat });
    },
    drawn: shown
      .toSorted((one, other) => String(one.by).localeCompare(String(other.by)))
      .map(({ at, by }) => (
        <span key={String(by)} className="board-pointer at-point" style={styleAt(at)} aria-hidden>
          <span className="board-label">{by ?? t('play.gm')}</span>
        </span>
      )),
  };
}
