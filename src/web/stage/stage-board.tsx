import '../board/board-panel.css';
import './stage-board.css';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { isPlaced } from '../../engine/board/survey.ts';
import type { Board, Placed, Point } from '../../engine/board/types.ts';
import { isHero } from '../../engine/state.ts';
import { allPending } from '../../table/view.ts';
import { useTable } from '../app/table-context.ts';
import { Effects } from '../board/effects.tsx';
import { usePointer } from '../board/pointer.tsx';
import { Terrain } from '../board/terrain/terrain.tsx';
import { Token } from '../board/token.tsx';
import { usePicture } from '../pictures/use-picture.ts';
import { useGauge } from '../play/cards.ts';
import type { Beat } from './beats.ts';
import { framingOf } from './framing.ts';
import { useSize } from './use-size.ts';

/** The board is drawn at this many pixels to a unit and then scaled, so that the view can glide and marks grow with it. */
const UNIT = 48;

function Piece({ board, character }: { readonly board: Board; readonly character: Placed }): ReactNode {
  const { game, state } = useTable();
  const gauge = useGauge(character);
  return <Token {...{ game, state, board, character, gauge }} disabled />;
}

/** The board with nothing to tap. It follows the action, and the GM's pointer. */
export function StageBoard({ board, latest }: { readonly board: Board; readonly latest?: Beat }): ReactNode {
  const { game, state, view } = useTable();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const picture = usePicture(board.picture);
  const pointer = usePointer(board, [0, 0]);
  const placed = state.cast.filter(isPlaced);
  const involved = [
    ...game.rules.acting(state),
    ...allPending(view).flatMap(({ waitingFor, cast }) => [...waitingFor, ...cast.map(({ id }) => id)]),
    ...(latest?.fresh.flatMap(({ who, target }) => (target ? [who, target] : [])) ?? []),
  ];
  const present = placed.filter((each) => game.rules.morale.withdrawal(each) !== 'fled');
  const busy = placed.filter(({ id }) => involved.includes(id));
  const action: Point[] = pointer.latest
    ? [pointer.latest]
    : (busy.length > 0 ? busy : present.filter(isHero)).map(({ at }) => at);
  const { left, top, unit } = framingOf(
    size,
    board,
    present.map(({ at }) => at),
    action,
  );
  const style = {
    '--unit': `${UNIT}px`,
    width: board.width * UNIT,
    height: board.height * UNIT,
    transform: `translate(${left}px, ${top}px) scale(${unit / UNIT})`,
  };
  return (
    <div ref={frame} className="stage-board" aria-hidden>
      {size.height > 0 && (
        <div className="stage-world" style={style as CSSProperties}>
          <Terrain board={board} picture={picture} seesThroughVeils={false} />
          {placed.map((character) => (
            <Piece key={character.id} board={board} character={character} />
          ))}
          {latest && <Effects key={latest.id} state={state} events={latest.fresh} />}
          {pointer.drawn}
        </div>
      )}
    </div>
  );
}
