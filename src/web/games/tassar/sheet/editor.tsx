import type { ReactNode } from 'react';
import type { Row } from '../../../../engine/state.ts';
import { say } from '../../../../engine/text.ts';
import { derivedOf } from '../../../../games/tassar/derived.ts';
import { sheetSchema } from '../../../../games/tassar/schemas/sheet.ts';
import { ATTRIBUTES } from '../../../../games/tassar/terms.ts';
import type { Tassar } from '../../../../games/tassar/types.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { DerivedSection } from '../../../cast/editor/overrides.tsx';
import { OneOf, Section } from '../../../cast/editor/parts.tsx';
import { rangesOf } from '../../../cast/editor/ranges.ts';
import { WeaponsSection } from '../../../cast/editor/weapons-section.tsx';
import { signed } from '../../../cast/sheet/layout.ts';
import { idsWith, nameInTable } from '../../../cast/sheet/row-names.ts';
import { Switch, TextArea, TextField } from '../../../ui/fields.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import type { SheetEditorProps } from '../../kit.ts';
import { derivedValues, hasShieldClash, weaponNotes } from './layout.ts';
import { SkillsSection } from './skills-section.tsx';

type Props = SheetEditorProps<Tassar>;

const RANGES = rangesOf(sheetSchema);
const OVERRIDE_RANGES = rangesOf(sheetSchema.shape.overrides.unwrap());

type RowFieldProps = Props & {
  readonly field: 'species' | 'armour' | 'shield';
  readonly table: string;
  readonly rows: readonly Row[];
};

function RowField({ field, table, rows, sheet, onChange }: RowFieldProps): ReactNode {
  const t = useT();
  const book = useTable();
  const value = sheet[field];
  const options = idsWith(rows, value ? [value] : []).map((id) => ({
    id,
    label: t(nameInTable(book, table, id)),
  }));
  return (
    <OneOf
      label={t(`field.${field}`)}
      options={[{ id: '', label: t('cast.none') }, ...options]}
      value={value ?? ''}
      onChange={(id) => onChange({ [field]: id || null })}
    />
  );
}

/** The boxes hold what a paper sheet has: the attributes with the species' modifiers already in them. */
function AttributesSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  const book = useTable<Tassar>();
  const { attributes, species } = derivedOf(book.state, sheet);
  return (
    <Section title={t('sheet.tassar.attributes')}>
      <RowField
        field="species"
        table="species"
        rows={book.state.tables.species}
        sheet={sheet}
        onChange={onChange}
      />
      <div className="stepper-grid">
        {ATTRIBUTES.map((attribute) => {
          const modifier = species?.[attribute] ?? 0;
          return (
            <div key={attribute}>
              <Stepper
                label={t(`field.${attribute}`)}
                value={attributes[attribute]}
                min={RANGES[attribute].min + Math.max(0, modifier)}
                max={RANGES[attribute].max + Math.min(0, modifier)}
                onChange={(value) => onChange({ [attribute]: value - modifier })}
              />
              {modifier !== 0 && (
                <p className="muted small">{t('sheet.tassar.with-species', { amount: signed(modifier) })}</p>
              )}
            </div>
          );
        })}
      </div>
    </Section>
  );
}

function ArmourSection(props: Props): ReactNode {
  const t = useT();
  const book = useTable<Tassar>();
  return (
    <Section title={t('table.armour')}>
      {(['armour', 'shield'] as const).map((field) => (
        <RowField
          key={field}
          field={field}
          table="armour"
          rows={book.state.tables.armour.filter(({ kind }) => kind === field)}
          {...props}
        />
      ))}
      {hasShieldClash(book, props.sheet) && <Notice tone="warn">{t('sheet.tassar.shield-clash')}</Notice>}
    </Section>
  );
}

function BelongingsSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <Section title={t('sheet.tassar.belongings')}>
      {(['money', 'home', 'equipment'] as const).map((field) => {
        const Field = field === 'equipment' ? TextArea : TextField;
        return (
          <Field
            key={field}
            label={t(`field.${field}`)}
            value={sheet[field]}
            maxLength={RANGES[field].max}
            onChange={(text) => onChange({ [field]: text })}
          />
        );
      })}
    </Section>
  );
}

function OtherSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <Section title={t('sheet.tassar.other')}>
      <div className="stepper-grid">
        {(['experience', 'size', 'fur'] as const).map((field) => (
          <Stepper
            key={field}
            label={t(`field.${field}`)}
            value={sheet[field]}
            {...RANGES[field]}
            onChange={(value) => onChange({ [field]: value })}
          />
        ))}
      </div>
      {(['freedPet', 'flies'] as const).map((mark) => (
        <Switch
          key={mark}
          label={t(`field.${mark}`)}
          checked={sheet[mark]}
          onChange={(on) => onChange({ [mark]: on })}
        />
      ))}
    </Section>
  );
}

export function Editor(props: Props): ReactNode {
  const { sheet, onChange } = props;
  const { state } = useTable<Tassar>();
  return (
    <>
      <AttributesSection {...props} />
      <DerivedSection
        ranges={OVERRIDE_RANGES}
        overrides={sheet.overrides}
        derive={(overrides) => derivedValues(derivedOf(state, { ...sheet, overrides }))}
        onChange={(overrides) => onChange({ overrides })}
      />
      <SkillsSection {...props} />
      <WeaponsSection
        rows={state.tables.weapons}
        carried={sheet.weapons}
        most={RANGES.weapons.max}
        describe={(weapon) => [
          say('sheet.tassar.attack-value', { value: weapon.attackValue }),
          ...weaponNotes(weapon),
        ]}
        onChange={(weapons) => onChange({ weapons })}
      />
      <ArmourSection {...props} />
      <BelongingsSection {...props} />
      <OtherSection {...props} />
    </>
  );
}
