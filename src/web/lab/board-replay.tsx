import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isPlaced } from '../../engine/board/survey.ts';
import type { Replayed } from '../../engine/simulation/simulate.ts';
import type { State } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { BoardCanvas } from '../board/canvas.tsx';
import { Effects } from '../board/effects.tsx';
import { Terrain } from '../board/terrain/terrain.tsx';
import { Token } from '../board/token.tsx';
import { usePicture } from '../pictures/use-picture.ts';
import { ToldAction } from '../play/told-action.tsx';
import { IconButton } from '../ui/button.tsx';

/** An attack or a power needs time to be seen, and a move less. */
const PAUSE_MS = { attack: 1500, other: 600 };

type Props = Pick<Replayed, 'actions' | 'after'> & { readonly start: State };

/** A simulated fight on its board, one action at a time. */
export function BoardReplay({ start, actions, after }: Props): ReactNode {
  const t = useT();
  const { game } = useTable();
  const [done, setDone] = useState(0);
  const [isPlaying, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [state, events] = [after[done - 1] ?? start, actions[done - 1] ?? []];
  const picture = usePicture(state.board?.picture);
  const runs = isPlaying && done < actions.length;
  const pause =
    PAUSE_MS[events.some(({ motion, rule }) => motion ?? rule === 'power/use') ? 'attack' : 'other'];
  useEffect(() => {
    const timer = runs ? setTimeout(() => setDone(done + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [runs, done, pause]);

  const { board } = state;
  if (!board) return null;
  const goTo = (step: number): void => {
    setPlaying(false);
    setDone(Math.min(actions.length, Math.max(0, step)));
  };
  const toggle = (): void => {
    if (done === actions.length) setDone(0);
    setPlaying(!runs);
  };
  const placed = state.cast.filter(isPlaced);
  return (
    <>
      <div className="lab-board">
        <BoardCanvas
          board={board}
          label={t('board.replay')}
          frames={placed.map(({ at }) => at)}
          follows={[events[0]?.target, events[0]?.who].flatMap((id) =>
            placed.filter((each) => each.id === id).map(({ at }) => at),
          )}
          tools={
            <span className="row" data-repeats>
              <IconButton icon={StepBack} label={t('board.replay.back')} onClick={() => goTo(done - 1)} />
              <IconButton
                variant="primary"
                icon={runs ? Pause : Play}
                label={t(runs ? 'board.replay.pause' : 'board.replay.play')}
                onClick={toggle}
              />
              <IconButton
                icon={StepForward}
                label={t('board.replay.on')}
                data-step-on
                onClick={() => goTo(done + 1)}
              />
            </span>
          }
        >
          <Terrain board={board} picture={picture} seesThroughVeils />
          {placed.map((character) => (
            <Token
              key={character.id}
              {...{ game, state, board, character }}
              gauge={game.display.card(state, character).gauge}
              aria-label={character.name}
              tabIndex={-1}
            />
          ))}
          <Effects key={done} state={state} events={events} />
        </BoardCanvas>
      </div>
      <input
        type="range"
        className="lab-scrubber"
        aria-label={t('board.replay.step')}
        max={actions.length}
        value={done}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <div className="lab-now" aria-live={runs ? 'off' : 'polite'}>
        <ToldAction told={{ events, cast: start.cast, secret: false }} />
      </div>
    </>
  );
}
