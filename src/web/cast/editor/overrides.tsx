import type { ReactNode } from 'react';
import { useT, useTranslator } from '../../app/language.tsx';
import type { FigureField } from '../sheet/layout.ts';
import { NumberCell } from './number-cell.tsx';
import { EntryHeadings, EntryRow, Section } from './parts.tsx';
import type { Range } from './ranges.ts';
import { withKey } from './with-key.ts';

type Overrides<Field extends FigureField> = Readonly<Partial<Record<Field, number>>>;

type Props<Field extends FigureField> = {
  /** The least and the most that each may be set to. */
  readonly ranges: Readonly<Record<Field, Range>>;
  readonly overrides: Overrides<Field>;
  /** What the rules make of the sheet if it has these overrides. */
  readonly derive: (overrides: Overrides<Field>) => Readonly<Record<Field, number | null>>;
  readonly onChange: (overrides: Overrides<Field>) => void;
};

/** Each derived value as the rules give it, beside a box for the sheet's own figure. */
export function DerivedSection<Field extends FigureField>({
  ranges,
  overrides,
  derive,
  onChange,
}: Props<Field>): ReactNode {
  const t = useT();
  const { number } = useTranslator();
  return (
    <Section title={t('cast.derived')} hint={t('cast.derived.hint')}>
      <div>
        <EntryHeadings wide={t('cast.by-rules')} narrow={t('cast.own')} />
        {(Object.keys(ranges) as Field[]).map((field) => {
          const without = withKey<Overrides<Field>>(overrides, field, undefined);
          const value = derive(without)[field];
          const [name, short] = [t(`field.${field}`), t(`field.${field}.short`)];
          return (
            <EntryRow key={field} name={name} detail={short === name ? undefined : short}>
              <span className="derived-value" data-derived={field} data-overridden={field in overrides}>
                {value === null ? '–' : number(value)}
              </span>
              <NumberCell
                label={t('cast.own-value', { name: `field.${field}` })}
                value={overrides[field]}
                {...ranges[field]}
                onChange={(own) => onChange({ ...overrides, [field]: own })}
                onClear={() => onChange(without)}
              />
            </EntryRow>
          );
        })}
      </div>
    </Section>
  );
}
