import './play.css';
import './play-on-board.css';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { savedTurns } from '../../engine/saved-turns.ts';
import type { Character, CharacterId } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { WithRun } from '../autoplay/run-panel.tsx';
import { EveningCard, FightEnding } from '../endings/slots.tsx';
import { ActionPanel } from './action-panel.tsx';
import { CastPanel } from './cast-panel.tsx';
import { FoeNotes } from './foe-notes.tsx';
import { Latest } from './latest.tsx';
import { Log } from './log.tsx';
import { WithWaiting } from './question-panel.tsx';
import { SceneBar } from './scene-bar.tsx';
import { useStorySlots } from './story-slots.tsx';
import { OpenBesideBoard, type TurnForm, useTurnForm } from './turn-form.ts';
import { showBoardOnPhone, useKeptFocus } from './use-kept-focus.ts';

const BoardPanel = lazy(async () => ({ default: (await import('../board/board-panel.tsx')).BoardPanel }));

/** Whoever was tapped, until the turn moves on. Otherwise whoever's turn it is, or is still saved. */
function useSelection(): [Character | undefined, (id: CharacterId) => void] {
  const { game, state, view } = useTable();
  const acting = game.rules.acting(state);
  const turn = `${game.rules.round(state)}/${acting.join()}`;
  const [tapped, setTapped] = useState<{ id: CharacterId; turn: string }>();
  if (tapped && tapped.turn !== turn) setTapped(undefined);
  const own = state.cast.filter(({ id }) => holds(view.seat, id));
  const selected = [tapped?.id, ...acting, ...savedTurns(game, state)]
    .map((wanted) => own.find(({ id }) => id === wanted))
    .find(Boolean);
  const standing = own.find((character) => !game.rules.vitals(state, character).down);
  return [selected ?? standing ?? own[0], (id) => setTapped({ id, turn })];
}

export function PlayScreen(): ReactNode {
  const t = useT();
  const { game, state, screens, view, isGm } = useTable();
  const [selected, select] = useSelection();
  const form = useTurnForm(view.run?.status === 'playing' ? undefined : selected);
  const hasBoard = state.board !== undefined && game.rules.board.applies(state);
  const story = useStorySlots(selected);
  const stage = useKeptFocus(story.ahead !== undefined);
  const selectAndShow = (id: CharacterId): void => {
    select(id);
    if (!showBoardOnPhone(stage.current)) stage.current?.scrollIntoView({ block: 'start' });
  };
  const openAndShow: TurnForm['fill'] = (offer, picks) => {
    form.fill(offer, picks);
    showBoardOnPhone(stage.current);
  };
  return (
    <>
      {story.ahead ?? <EveningCard />}
      <div className="play" data-board={hasBoard}>
        <div className="play-stage" ref={stage}>
          <OpenBesideBoard value={hasBoard && selected ? openAndShow : undefined}>
            <SceneBar selected={selected} onSelect={select}>
              {story.button}
            </SceneBar>
            {screens.ScenePanel && <screens.ScenePanel />}
            {/* With no board it draws nothing, and is there in time for the one that a scene may bring. */}
            {state.shown && !state.board && (
              <Suspense>
                <BoardPanel form={form} onSelect={select} />
              </Suspense>
            )}
            {hasBoard && (
              <section className="play-board panel" aria-label={t('board.name')}>
                <Suspense>
                  <BoardPanel form={form} onSelect={select} />
                </Suspense>
                {!story.ahead && <FightEnding at="beside" />}
              </section>
            )}
            <div className="play-turn">
              {isGm && <FoeNotes selected={selected} />}
              <WithWaiting except={story.asks}>
                <WithRun>
                  {story.checks}
                  {selected && <ActionPanel actor={selected} form={form} />}
                </WithRun>
              </WithWaiting>
              {!story.ahead && <FightEnding at="under" />}
            </div>
          </OpenBesideBoard>
        </div>
        <CastPanel selected={selected} onSelect={selectAndShow}>
          {story.behind}
        </CastPanel>
        <section className="play-log panel" aria-label={t('play.log')}>
          {!story.ahead && !hasBoard && <FightEnding at="beside" />}
          <Log />
        </section>
        <Latest />
      </div>
    </>
  );
}
