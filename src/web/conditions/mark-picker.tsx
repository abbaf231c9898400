import type { ReactNode } from 'react';
import { type Mark, MARKS } from '../../engine/conditions/terms.ts';
import { useT } from '../app/language.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Icon } from '../ui/icon.tsx';
import { MARK_ICONS } from './mark-icons.ts';

type Props = { readonly value: Mark; readonly onChange: (mark: Mark) => void };

export function MarkPicker({ value, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <ChipGroup label={t('column.conditions.mark')}>
      {MARKS.map((mark) => {
        const name = t(`column.conditions.mark.${mark}`);
        return (
          <Chip
            key={mark}
            pressed={mark === value}
            aria-label={name}
            title={name}
            onClick={() => onChange(mark)}
          >
            <Icon of={MARK_ICONS[mark]} size={20} aria-hidden />
          </Chip>
        );
      })}
    </ChipGroup>
  );
}
