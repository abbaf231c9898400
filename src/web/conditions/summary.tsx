import './conditions.css';
import type { ReactNode } from 'react';
import { conditionName } from '../../engine/conditions/borne.ts';
import { effectsInWords } from '../../engine/conditions/describe.ts';
import { toneOf } from '../../engine/conditions/display.ts';
import type { ConditionRow } from '../../engine/conditions/types.ts';
import type { Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Icon } from '../ui/icon.tsx';
import { StandInStar } from '../ui/stand-in.tsx';
import { MARK_ICONS } from './mark-icons.ts';

type Props = { readonly row: ConditionRow; readonly time: Text | undefined; readonly children?: ReactNode };

/** A condition's mark and name, what it does and for how long. The children follow the name. */
export function Summary({ row, time, children }: Props): ReactNode {
  const t = useT();
  const tone = toneOf(useTable().game.rules, row);
  // A modifier gets no line of its own.
  const does = effectsInWords(row).map((text) => t(text).replace(/ (?=[+−]\d+$)/, '\u00A0'));
  return (
    <>
      <Icon of={MARK_ICONS[row.mark]} className="condition-mark" data-tone={tone} size={20} aria-hidden />
      <span className="grow">
        <b>{t(conditionName(row))}</b>
        {row.source === 'stand-in' && <StandInStar />} {children}
        <span className="condition-does">{does.join(' · ') || t('effect.none')}</span>
        {time && <span className="condition-does">{t(time)}</span>}
      </span>
    </>
  );
}
