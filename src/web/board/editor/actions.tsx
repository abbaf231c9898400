import { Check, Maximize2, Minimize2, Move, RotateCw, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Prop } from '../../../engine/board/types.ts';
import { useT } from '../../app/language.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { propSize } from './drawing.ts';
import type { Tools } from './use-tools.ts';

const GROWTH = 1.25;
const TURN = 30;

type PropProps = { readonly prop: Prop; readonly onChange: (prop: Prop) => void };

function PropActions({ prop, onChange }: PropProps): ReactNode {
  const t = useT();
  const { size, turn = 0 } = prop;
  const resize = (to: number): void => onChange({ ...prop, size: propSize(to) });
  return (
    <>
      <IconButton icon={Minimize2} label={t('draw.smaller')} onClick={() => resize(size / GROWTH)} />
      <IconButton icon={Maximize2} label={t('draw.bigger')} onClick={() => resize(size * GROWTH)} />
      <IconButton
        icon={RotateCw}
        label={t('draw.turn')}
        onClick={() => onChange({ ...prop, turn: (turn + TURN) % 360 })}
      />
    </>
  );
}

/** What can be done with the points that are set, or with the selected thing. */
export function Actions({ tools }: { readonly tools: Tools }): ReactNode {
  const t = useT();
  const { points, selected, heldAt, replaceSelected } = tools;
  if (points.length > 0) {
    return (
      <>
        <Button icon={Check} disabled={points.length < 2} data-finish onClick={tools.finish}>
          {t('draw.finish')}
        </Button>
        <IconButton icon={X} label={t('ui.cancel')} onClick={tools.letGo} />
      </>
    );
  }
  return (
    selected && (
      <span className="draw-actions" data-repeats>
        <IconButton
          icon={Move}
          label={t('draw.move')}
          aria-pressed={heldAt !== undefined}
          onClick={tools.pickUp}
        />
        {selected.kind === 'props' && (
          <PropActions prop={selected.item} onChange={(item) => replaceSelected({ kind: 'props', item })} />
        )}
        <IconButton icon={Trash2} label={t('ui.delete')} onClick={() => replaceSelected(undefined)} />
      </span>
    )
  );
}
