import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOut } from '../../engine/morale/losses.ts';
import { isHero } from '../../engine/state.ts';
import { PACES } from '../../engine/terms.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Chip, ChipGroup, ChipPicker } from '../ui/chips.tsx';
import { Switch } from '../ui/fields.tsx';
import { toast } from '../ui/toast.tsx';

export function Habit({ hint }: { readonly hint?: string }): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  return (
    <Switch
      label={t('run.habit')}
      hint={hint}
      checked={state.settings.autoplay ?? false}
      onChange={(autoplay) => void act({ do: 'configure', settings: { autoplay } })}
    />
  );
}

export function HabitAndPace(): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  return (
    <>
      <Habit hint={t('run.habit.hint')} />
      <ChipPicker
        label={t('run.pace')}
        options={PACES.map((id) => ({ id, label: t(`run.pace.${id}`) }))}
        value={state.settings.pace ?? 'normal'}
        onChange={(pace) => void act({ do: 'configure', settings: { pace } })}
      />
    </>
  );
}

export function TakeOver(): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const foes = state.cast.filter((each) => !isHero(each) && !isOut(game.rules, state, each));
  if (foes.length === 0) return null;
  return (
    <>
      <ChipGroup label={t('run.taken-over.which')}>
        {foes.map(({ id, name, takenOver = false }) => (
          <Chip
            key={id}
            pressed={takenOver}
            onClick={() => void act({ do: 'edit', who: id, profile: { takenOver: !takenOver } })}
          >
            {name}
          </Chip>
        ))}
      </ChipGroup>
      {foes.some(({ hidden }) => hidden) && <p className="muted small">{t('run.hidden')}</p>}
    </>
  );
}

/** For a single action, the ordinary Undo will do. */
export function UndoRun({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const t = useT();
  const { view, send } = useTable();
  const count = view.run?.streak ?? 0;
  const undo = async (): Promise<void> => {
    if (!(await send({ type: 'undo', run: true }))) return;
    toast(t('run.undone', { count }));
    onDone?.();
  };
  return (
    count > 1 && (
      <Button icon={Undo2} data-run="undo" onClick={() => void undo()}>
        {t('run.undo', { count })}
      </Button>
    )
  );
}
