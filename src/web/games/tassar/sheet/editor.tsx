import { type ReactNode, useState } from 'react';
import { say } from '../../../../engine/text.ts';
import { derivedOf } from '../../../../games/tassar/derived.ts';
import { sheetSchema } from '../../../../games/tassar/schemas/sheet.ts';
import type { Tassar } from '../../../../games/tassar/types.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { DerivedSection } from '../../../cast/editor/overrides.tsx';
import { Section } from '../../../cast/editor/parts.tsx';
import { rangesOf } from '../../../cast/editor/ranges.ts';
import { WeaponsSection } from '../../../cast/editor/weapons-section.tsx';
import { Switch, TextArea, TextField } from '../../../ui/fields.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import type { SheetEditorProps } from '../../kit.ts';
import { AttributesSection } from './attributes-section.tsx';
import { derivedValues, hasShieldClash, weaponNotes } from './layout.ts';
import { RowField } from './row-field.tsx';
import { SkillsSection } from './skills-section.tsx';

type Props = SheetEditorProps<Tassar>;

const RANGES = rangesOf(sheetSchema);
const OVERRIDE_RANGES = rangesOf(sheetSchema.shape.overrides.unwrap());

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

/** Money is counted beside the sheet, so its text is here only for those who have one. */
export function BelongingsSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  const [hadMoney, setHadMoney] = useState(false);
  if (sheet.money && !hadMoney) setHadMoney(true);
  return (
    <Section title={t('sheet.tassar.belongings')}>
      {(['home', 'equipment', 'money'] as const).map((field) => {
        if (field === 'money' && !hadMoney) return null;
        const Field = field === 'equipment' ? TextArea : TextField;
        return (
          <Field
            key={field}
            label={t(field === 'money' ? 'sheet.tassar.written-money' : `field.${field}`)}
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
      <OtherSection {...props} />
      <BelongingsSection {...props} />
    </>
  );
}
