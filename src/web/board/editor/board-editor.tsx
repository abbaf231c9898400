import './editor.css';
import { Redo2, Ruler, Settings2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Board } from '../../../engine/board/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { BoardCanvas } from '../canvas.tsx';
import { Terrain } from '../terrain/terrain.tsx';
import { Actions } from './actions.tsx';
import { Choices } from './choices.tsx';
import { CursorNarration, WorkNarration } from './narration.tsx';
import { ScaleDialog } from './scale-dialog.tsx';
import { SetupDialog } from './setup-dialog.tsx';
import { ToolBar, TOOLS } from './tool-bar.tsx';
import { useCursor } from './use-cursor.ts';
import { type Edits, type Step, useEdits } from './use-edits.ts';
import { useTools } from './use-tools.ts';
import { WorkInHand } from './work-in-hand.tsx';

type EditorProps = { readonly onClose: () => void };

/** Draws on whatever board `edits` has: the table's, or one that an adventure prepares. */
export function DrawingDialog({ edits, onClose }: EditorProps & { readonly edits: Edits }): ReactNode {
  const t = useT();
  const { board } = edits;
  const picture = usePicture(board.picture);
  const tools = useTools(edits);
  const { cursor, canvas } = useCursor(board, tools.onPoint);
  const [asking, setAsking] = useState<'setup' | 'scale'>();
  const hasPoints = tools.points.length > 0;
  const take = (step: Step): void =>
    step === 'undo' && hasPoints ? tools.dropLastPoint() : edits.take(step);
  const ask = (what: typeof asking): void => {
    tools.finish();
    setAsking(what);
  };

  const actionOf = ({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): (() => void) | undefined => {
    if (ctrlKey || metaKey)
      return key.toLowerCase() === 'z' ? () => take(shiftKey ? 'redo' : 'undo') : undefined;
    if (key === 'Escape') return hasPoints || tools.selected ? tools.letGo : undefined;
    if (key === 'Delete' || key === 'Backspace')
      return hasPoints ? tools.dropLastPoint : () => tools.replaceSelected(undefined);
    // A lone digit is a shortcut only on the board, where it can't be meant as anything else.
    const isOnBoard = target instanceof Element && target.matches('.board-frame');
    const tool = isOnBoard && /^\d$/.test(key) ? TOOLS.at(Number(key) - 1) : undefined;
    return tool && (() => tools.choose(tool));
  };
  // This hears Escape before the canvas has called off its drag, so what is selected stays so.
  useKeys((event) => {
    if (asking) return;
    const action = tools.sketch ? undefined : actionOf(event);
    if (action) event.preventDefault();
    action?.();
  });

  // A button that was pressed may be gone, and what is picked up is carried with the arrows.
  const stage = useRef<HTMLDivElement>(null);
  const focusBoard = (): void => stage.current?.querySelector<HTMLElement>('.board-frame')?.focus();
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  });
  useEffect(() => {
    if (tools.heldAt) focusBoard();
  }, [tools.heldAt]);

  const help = tools.heldAt
    ? 'held'
    : hasPoints && tools.tool !== 'doors'
      ? 'points'
      : cursor
        ? 'keys'
        : tools.tool;
  return (
    <Dialog
      title={t('draw.title')}
      onClose={() => {
        tools.finish();
        onClose();
      }}
    >
      <div ref={stage} className="draw-stage board-editor">
        <div className="draw-head">
          <span data-repeats>
            <IconButton
              icon={Undo2}
              label={t('app.undo')}
              aria-disabled={!hasPoints && !edits.can('undo')}
              onClick={() => take('undo')}
            />
            <IconButton
              icon={Redo2}
              label={t('app.redo')}
              aria-disabled={!edits.can('redo')}
              onClick={() => take('redo')}
            />
          </span>
          <IconButton icon={Ruler} label={t('draw.scale')} onClick={() => ask('scale')} />
          <IconButton icon={Settings2} label={t('draw.setup')} onClick={() => ask('setup')} />
        </div>
        <ToolBar tools={tools} />
        <output className="draw-help">{t(`draw.help.${help}`)}</output>
        <BoardCanvas
          board={board}
          label={t('draw.canvas')}
          {...canvas}
          onGrab={tools.onGrab}
          tools={<Actions tools={tools} />}
        >
          <Terrain board={board} picture={picture} seesThroughVeils />
          <WorkInHand board={board} tools={tools} cursor={cursor?.at} />
        </BoardCanvas>
        <div className="draw-choices">
          <Choices tools={tools} />
        </div>
        <CursorNarration board={board} cursor={cursor} />
        <WorkNarration tools={tools} />
      </div>
      {asking === 'setup' && (
        <SetupDialog board={board} onEdit={edits.edit} onClose={() => setAsking(undefined)} />
      )}
      {asking === 'scale' && (
        <ScaleDialog
          board={board}
          action={t('ui.save')}
          onScale={(scale) => {
            if (scale !== 1) edits.edit({ scale });
            setAsking(undefined);
          }}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}

function Editor({ saved, onClose }: EditorProps & { readonly saved: Board }): ReactNode {
  return <DrawingDialog edits={useEdits(saved)} onClose={onClose} />;
}

/** It closes if another window puts the board away. */
export function BoardEditor({ onClose }: EditorProps): ReactNode {
  const { board } = useTable().state;
  useEffect(() => {
    if (!board) onClose();
  }, [board, onClose]);
  return board && <Editor saved={board} onClose={onClose} />;
}
