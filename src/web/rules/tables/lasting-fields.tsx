import type { ReactNode } from 'react';
import { useT } from '../../app/language.tsx';
import { ChipPicker } from '../../ui/chips.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import type { FormProps } from './row-form.tsx';

const AT_FIRST = { rounds: 2, minutes: 10 };
const UNITS = ['rounds', 'minutes'] as const;

/** Rounds or minutes, and never both. `otherwise` says what it means to have neither. */
export function LastingFields({ form, otherwise }: FormProps & { readonly otherwise: string }): ReactNode {
  const t = useT();
  const { shape, cells, labelOf, change } = form;
  const unit = UNITS.find((each) => cells[each] !== undefined);
  const column = shape.columns.find(({ id }) => id === unit);
  const pick = (picked: (typeof UNITS)[number] | 'neither'): void => {
    if (picked === unit) return;
    change({
      rounds: undefined,
      minutes: undefined,
      ...(picked !== 'neither' && { [picked]: AT_FIRST[picked] }),
    });
  };
  return (
    <div className="row row-lasting">
      <ChipPicker
        label={t('rules.row.lasts')}
        options={[
          { id: 'neither', label: otherwise },
          ...UNITS.map((id) => ({ id, label: t(`column.conditions.${id}`) })),
        ]}
        value={unit ?? 'neither'}
        onChange={pick}
      />
      {unit && column?.kind === 'number' && (
        <Stepper
          key={unit}
          label={labelOf(unit)}
          value={Number(cells[unit])}
          min={column.min}
          max={column.max}
          onChange={(amount) => change({ [unit]: amount })}
        />
      )}
    </div>
  );
}
