import { type ReactNode, useState } from 'react';
import type { BoardEdit } from '../../../engine/board/editing.ts';
import type { Board } from '../../../engine/board/types.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { useT } from '../../app/language.tsx';
import { Button } from '../../ui/button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { SizeLine } from './scale-dialog.tsx';
import { GroundChips } from './swatches.tsx';

type SetupProps = {
  readonly board: Board;
  readonly onEdit: (edit: BoardEdit) => void;
  readonly onClose: () => void;
};

/** A picture is stretched over the board, so one that has a picture gets its size from the scale. */
export function SetupDialog({ board, onEdit, onClose }: SetupProps): ReactNode {
  const t = useT();
  const [edit, setEdit] = useState<BoardEdit>({});
  const { width, height, ground, grid, picture } = { ...board, ...edit };
  const set = (more: BoardEdit): void => setEdit({ ...edit, ...more });
  const save = (): void => {
    if (Object.keys(edit).length > 0) onEdit(edit);
    onClose();
  };
  const length = { min: 1, max: LIMITS.boardSide, fractions: true };
  return (
    <Dialog
      title={t('draw.setup')}
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={save}>
          {t('ui.save')}
        </Button>
      }
    >
      {board.picture && (
        <Switch
          label={t('draw.setup.picture')}
          checked={Boolean(picture)}
          onChange={(on) => set({ picture: on ? board.picture : null })}
        />
      )}
      {!picture && (
        <>
          <ChipGroup label={t('draw.tool.floors')}>
            <GroundChips value={ground ?? 'paper'} onChange={(value) => set({ ground: value })} />
          </ChipGroup>
          <div className="row">
            <Stepper
              label={t('draw.setup.width')}
              value={width}
              {...length}
              onChange={(value) => set({ width: value })}
            />
            <Stepper
              label={t('draw.setup.height')}
              value={height}
              {...length}
              onChange={(value) => set({ height: value })}
            />
          </div>
          <SizeLine width={width} height={height} />
        </>
      )}
      <Switch
        label={t('draw.setup.grid')}
        hint={t('draw.setup.grid.hint')}
        checked={Boolean(grid)}
        onChange={(on) => set({ grid: on ? (board.grid ?? 1) : null })}
      />
      {grid && (
        <Stepper
          label={t('draw.cell')}
          value={grid}
          {...length}
          min={0.1}
          step={0.5}
          onChange={(value) => set({ grid: value })}
        />
      )}
    </Dialog>
  );
}
