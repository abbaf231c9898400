import type { ReactNode } from 'react';
import { lastingInWords } from '../../../engine/conditions/describe.ts';
import { BANS, type Mark, ROLL_KINDS } from '../../../engine/conditions/terms.ts';
import { USUAL_RADIUS } from '../../../engine/powers/terms.ts';
import { findRow } from '../../../engine/rows.ts';
import type { SharedTable } from '../../../engine/shared-tables.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MarkPicker } from '../../conditions/mark-picker.tsx';
import { HowLongField } from '../../conditions/how-long-field.tsx';
import { Fields, Flags, type FormProps, Group, type RowForm, RowOrNew } from './row-form.tsx';

function Lasting({
  form: { cells, labelOf, change },
  otherwise,
}: FormProps & { readonly otherwise: string }): ReactNode {
  return (
    <HowLongField
      value={{
        rounds: cells['rounds'] as number | undefined,
        minutes: cells['minutes'] as number | undefined,
      }}
      otherwise={otherwise}
      labelOf={labelOf}
      onChange={({ rounds, minutes }) => change({ rounds, minutes })}
    />
  );
}

function ConditionForm({ form }: FormProps): ReactNode {
  const t = useT();
  return (
    <>
      <MarkPicker value={form.cells['mark'] as Mark} onChange={(mark) => form.change({ mark })} />
      <div className="row-groups">
        <Group title={t('rules.row.does')}>
          <div className="row">
            <Flags form={form} of={BANS} />
          </div>
          <Fields form={form} of={['harm', 'healing', 'protection']} />
        </Group>
        <div className="stack">
          <Group title={t('rules.row.rolls')} hint={`${t('modifier.sign')} ${t('bearer.initiative-sign')}`}>
            <Fields form={form} of={ROLL_KINDS} />
          </Group>
          <Lasting form={form} otherwise={t('rules.row.until-removed')} />
        </div>
      </div>
    </>
  );
}

/** An area begins with the radius that it would have anyway, so that it can be seen. */
const withRadius = (form: RowForm): RowForm => ({
  ...form,
  change: (cells) =>
    form.change(
      cells['targets'] === 'area' ? { radius: form.cells['radius'] ?? USUAL_RADIUS, ...cells } : cells,
    ),
});

function PowerForm({ form }: FormProps): ReactNode {
  const t = useT();
  const { targets, condition, damage } = form.cells;
  const row = findRow(useTable().state.tables.conditions, condition as string | undefined);
  const asUsual = row ? t('rules.row.as-usual', { time: lastingInWords(row) }) : t('rules.row.until-removed');
  return (
    <div className="row-groups">
      <div className="stack">
        <Group title={t('rules.row.does')}>
          <Fields form={form} of={['damage', 'healing']} />
          {damage !== undefined && (
            <div className="row">
              <Flags form={form} of={['armour']} />
            </div>
          )}
          <RowOrNew form={form} column="condition" table="conditions" />
          {condition !== undefined && <Lasting form={form} otherwise={asUsual} />}
        </Group>
        <Group title={t('rules.row.costs')} hint={t('rules.row.uses')}>
          <Fields form={form} of={['cost', 'uses']} />
        </Group>
      </div>
      <div className="stack">
        <Group title={t('rules.row.reaches')} hint={targets !== 'self' && t('rules.row.range')}>
          <Fields form={withRadius(form)} of={['targets', 'range', 'radius']} />
        </Group>
        <Group title={t('rules.row.rolls')} hint={targets !== 'self' && t('rules.row.resist')}>
          <Fields form={form} of={['roll', 'skill', 'resist']} />
        </Group>
      </div>
    </div>
  );
}

function ItemForm({ form }: FormProps): ReactNode {
  const t = useT();
  return (
    <>
      <div className="row-fields">
        <Fields form={form} of={['price', 'for']} />
        <RowOrNew form={form} column="power" table="powers" />
      </div>
      <p className="muted small">{t('rules.item.about')}</p>
    </>
  );
}

export const SHARED_FORMS: Readonly<Record<SharedTable, (props: FormProps) => ReactNode>> = {
  conditions: ConditionForm,
  powers: PowerForm,
  items: ItemForm,
};
