import './board-panel.css';
import { Pointer, Ruler } from 'lucide-react';
import { type MouseEvent, type ReactNode, useMemo, useState, useSyncExternalStore } from 'react';
import { isPlaced, type Survey, surveyOf } from '../../engine/board/survey.ts';
import type { Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { usePicture } from '../pictures/use-picture.ts';
import type { TurnForm } from '../play/turn-form.ts';
import { IconButton } from '../ui/button.tsx';
import { BoardCanvas } from './canvas.tsx';
import { CastTokens } from './cast-tokens.tsx';
import { Effects } from './effects.tsx';
import { EditButton, Unplaced, VeilHandles } from './gm-tools.tsx';
import { Intent } from './intent.tsx';
import { Reach } from './marks.tsx';
import { usePointer } from './pointer.tsx';
import { useRuler } from './ruler.tsx';
import { SaveEncounterButton } from './save-encounter.tsx';
import { DoorBar, StepBar } from './step-bar.tsx';
import { insteadOf, walks } from './step.ts';
import { Terrain } from './terrain/terrain.tsx';
import { useSteering } from './use-steering.ts';

type Props = { readonly form: TurnForm; readonly onSelect: (id: CharacterId) => void };

/** The newest action's effects. Those from before the screen opened, or that an undo uncovers, are not played. */
function LatestEffects(): ReactNode {
  const { state, view } = useTable();
  const last = Object.values(view.recent).at(-1);
  const [newest, setNewest] = useState({ at: last?.at ?? '', isNew: false });
  if (last && last.at > newest.at) setNewest({ at: last.at, isNew: true });
  if (newest.isNew && (last?.at ?? '') < newest.at) setNewest({ ...newest, isNew: false });
  return last && newest.isNew && <Effects key={last.at} state={state} events={last.events} />;
}

function Board({ survey, form, onSelect }: Props & { readonly survey: Survey }): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, view, isGm } = table;
  const { board } = survey;
  const picture = usePicture(board.picture);
  const steering = useSteering(survey, form, onSelect);
  const { filled, dragged, proposed, door } = steering;
  const actor = form.actor ?? findCharacter(state, game.rules.acting(state)[0]);
  const start: Point = actor?.at ?? [board.width / 2, board.height / 2];
  const tools = { ruler: useRuler(survey, start), pointer: usePointer(board, start) };
  const [tool, setTool] = useState<keyof typeof tools>();
  const { onTap, onGrab, onKeyDown } = tool ? tools[tool] : steering;

  const held = useSyncExternalStore(dragged.subscribe, () => dragged.get()?.who);
  const mover = held ?? proposed?.who ?? actor;
  const [waiting] = waitingAt(table).front;
  const instead = useMemo(
    () => filled && insteadOf(game, table.view, filled.command),
    [game, table.view, filled],
  );
  const command = waiting ? waiting.action?.command : (instead ?? filled?.command);
  const plan = useMemo(() => command && game.display.board.plan(state, command), [game, state, command]);
  const sought = plan?.area?.at ?? findCharacter(state, plan?.aims[0]?.target)?.at;
  const urgent = proposed?.to ?? tools.pointer.latest;
  const follows = (urgent ? [urgent] : [sought, actor?.at]).filter((at) => at !== undefined);

  /** A key or a screen reader presses the token itself. A finger may be near enough to one. */
  const onPress = (event: MouseEvent): void => {
    const who = findCharacter(
      state,
      (event.target as HTMLElement).closest<HTMLElement>('[data-token]')?.dataset['token'],
    );
    if (
      tool ||
      !isPlaced(who) ||
      (event.detail > 0 && !(event.target as HTMLElement).closest('[data-fanned="true"]'))
    )
      return;
    event.preventDefault();
    steering.pick(who);
  };
  const toggle = (name: keyof typeof tools, icon: typeof Ruler): ReactNode => (
    <IconButton
      icon={icon}
      label={t(`board.${name}`)}
      aria-pressed={tool === name}
      data-tool={name}
      onClick={() => setTool(tool === name ? undefined : name)}
    />
  );
  const toolButtons = (
    <>
      {toggle('ruler', Ruler)}
      {(isGm || (view.seat.role === 'player' && view.seat.characters.length > 0)) &&
        toggle('pointer', Pointer)}
      {isGm && !tool && <EditButton />}
      {isGm && !tool && <SaveEncounterButton />}
      <output className="board-help small muted">
        {tool && (tools[tool].says ?? t(`board.${tool}.help`))}
      </output>
    </>
  );
  const question = door ? (
    <DoorBar {...steering} door={door} actor={form.actor} />
  ) : (
    proposed && <StepBar {...steering} step={proposed} />
  );
  const isAsking = !tool && !held && question !== undefined;

  return (
    <>
      <BoardCanvas
        {...{ board, onTap, onGrab, onKeyDown, follows }}
        label={t('board.label')}
        frames={state.cast.flatMap(({ at }) => (at ? [at] : []))}
        tools={
          <>
            <span className="board-buttons" hidden={isAsking}>
              {toolButtons}
            </span>
            {isAsking && question}
          </>
        }
      >
        <Terrain board={board} picture={picture} seesThroughVeils={isGm} />
        {isPlaced(mover) && !waiting && walks(table, mover) && (
          <Reach board={board} from={mover.at} {...game.display.board.paces(state, mover)} />
        )}
        <Intent {...{ survey, form, command, held, dragged, proposed }} hasOdds={!waiting} />
        {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the tokens are buttons */}
        <div onClick={onPress}>
          <CastTokens survey={survey} selected={form.actor} />
        </div>
        {isGm && <VeilHandles board={board} />}
        <LatestEffects />
        {tool === 'ruler' && tools.ruler.drawn}
        {tools.pointer.drawn}
      </BoardCanvas>
      {isGm && <Unplaced />}
    </>
  );
}

/** The board in play, for the GM or a player. */
export function BoardPanel(props: Props): ReactNode {
  const { game, state } = useTable();
  const survey = useMemo(() => surveyOf(game.rules.board, state), [game, state]);
  return survey && <Board survey={survey} {...props} />;
}
