import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { endOf } from '../../engine/board/moves.ts';
import { isPlaced, radiusOf, type Survey } from '../../engine/board/survey.ts';
import type { Placed } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import type { Observable } from '../app/observable.ts';
import { useTable } from '../app/table-context.ts';
import { useFaceImage } from '../faces/use-face-image.ts';
import type { TurnForm } from '../play/turn-form.ts';
import { DragPen } from './drag-pen.ts';
import { moveFacts } from './plan-facts.tsx';
import { moveOf, type Step, walks } from './step.ts';
import { useActionFrom } from './use-action-from.ts';

const ODDS_EVERY_MS = 200;

/** In pixels, from a token to its words. */
const CLEARANCE = { mouse: 8, finger: 36 };

type Props = {
  readonly survey: Survey;
  readonly form: TurnForm;
  readonly who: Placed;
  readonly dragged: Observable<Step | undefined>;
};

/**
 * A token under the finger: the path, its length, any free attacks, and the odds from there. It is drawn on a canvas,
 * since moving any element of the page has the browser style it and sort it into layers, which a slow phone feels.
 */
export function DragCanvas({ survey, form, who, dragged }: Props): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state } = table;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useRef<DragPen>(undefined);
  const face = useFaceImage(who);
  const isMove = walks(table, who);
  const { width } = survey.board;

  // The token keeps up with the finger, and the odds come a little behind.
  const [sampled, setSampled] = useState(dragged.get);
  useEffect(() => {
    const timer = setInterval(() => setSampled(dragged.get), ODDS_EVERY_MS);
    return () => clearInterval(timer);
  }, [dragged]);
  const { command, chance } = useActionFrom(survey, form, isMove ? sampled : undefined);
  const aims = useMemo(
    () => command && game.display.board.plan(state, command)?.aims,
    [game, state, command],
  );

  useLayoutEffect(() => {
    const ink = canvas.current?.getContext('2d');
    pen.current = ink ? new DragPen(ink, width) : undefined;
  }, [width]);

  useEffect(() => {
    const clearance = CLEARANCE[matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse'];
    const ring = (id: CharacterId, kind: 'target' | 'warning'): void => {
      const other = findCharacter(state, id);
      if (isPlaced(other)) pen.current?.ring(other.at, radiusOf(survey, other), kind);
    };
    const draw = (): void => {
      const step = dragged.get();
      if (!step || !pen.current) return;
      const move = isMove ? game.display.board.plan(state, moveOf(step))?.move : undefined;
      const at = move ? endOf(move) : step.to;
      pen.current.clear();
      if (move) pen.current.line(move.points, move.pace);
      for (const id of move?.provokes ?? []) ring(id, 'warning');
      for (const { target } of aims ?? []) {
        pen.current.line([at, findCharacter(state, target)?.at ?? at], 'aim');
        ring(target, 'target');
      }
      pen.current.token(at, radiusOf(survey, who), face);
      const lines = moveFacts(game, move).map(({ text, tone }, index) => ({
        text: index === 0 && chance ? `${t(text)} · ${chance}` : t(text),
        isBad: tone === 'bad',
      }));
      if (lines.length > 0) pen.current.label(at, radiusOf(survey, who), lines, clearance);
      canvas.current?.setAttribute('aria-label', [who.name, ...lines.map(({ text }) => text)].join('. '));
    };
    // Once a frame, even when the token and the odds both change.
    let frame = requestAnimationFrame(draw);
    const unsubscribe = dragged.subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(draw);
    });
    return () => {
      cancelAnimationFrame(frame);
      unsubscribe();
    };
  }, [t, game, state, survey, who, dragged, face, isMove, aims, chance]);

  return <canvas ref={canvas} className="board-drag" data-colour={who.colour} data-chance={chance} />;
}
