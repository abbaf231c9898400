import type { ReactNode } from 'react';
import { rowName, words } from '../../../../engine/text.ts';
import type { Sheet, TriStat } from '../../../../games/tristat/types.ts';
import { derive, layersOf } from '../../../../games/tristat/stats.ts';
import { STATS } from '../../../../games/tristat/terms.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { NumberCell } from '../../../cast/editor/number-cell.tsx';
import { DerivedSection } from '../../../cast/editor/overrides.tsx';
import { AddByName, AddFromList, EntryHeadings, EntryRow, Section } from '../../../cast/editor/parts.tsx';
import { WeaponsSection } from '../../../cast/editor/weapons-section.tsx';
import { withKey } from '../../../cast/editor/with-key.ts';
import { useJoined } from '../../../cast/sheet/blocks.tsx';
import { idsWith, nameInTable } from '../../../cast/sheet/row-names.ts';
import { Chip } from '../../../ui/chips.tsx';
import { TextArea } from '../../../ui/fields.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import type { SheetEditorProps } from '../../kit.ts';
import { damageOf, LAYER_MARKS, modifierNote, traitEffects, weaponNotes } from './layout.ts';
import { RANGES } from './ranges.ts';
import { SkillsSection } from './skills-section.tsx';

type Props = SheetEditorProps<TriStat>;

function TraitsSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  const book = useTable<TriStat>();
  const { tables } = book.state;
  return (
    <Section title={t('table.traits')}>
      <div>
        <EntryHeadings wide={t('field.level')} />
        {idsWith(tables.traits, Object.keys(sheet.traits)).map((id) => {
          const name = nameInTable(book, 'traits', id);
          const level = sheet.traits[id] ?? 0;
          return (
            <EntryRow
              key={id}
              name={t(name)}
              detail={joined(traitEffects(tables, id, level || 1))}
              faint={level === 0}
            >
              <NumberCell
                label={t('cast.level-of', { name })}
                value={level}
                {...RANGES.traitLevel}
                stepping
                onChange={(value) => onChange({ traits: withKey(sheet.traits, id, value || undefined) })}
              />
            </EntryRow>
          );
        })}
      </div>
    </Section>
  );
}

function FeaturesSection({ sheet: { features }, onChange }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  return (
    <Section title={t('field.features')} hint={t('sheet.tristat.features.hint')}>
      {features.map(({ name, modifier }, index) => (
        <EntryRow
          key={index}
          name={name}
          detail={joined(modifierNote(modifier))}
          onRemove={() => onChange({ features: features.toSpliced(index, 1) })}
        >
          <NumberCell
            label={t('sheet.tristat.modifier-of', { name: words(name) })}
            value={modifier}
            {...RANGES.featureModifier}
            stepping
            onChange={(value) => onChange({ features: features.with(index, { name, modifier: value }) })}
          />
        </EntryRow>
      ))}
      {features.length < RANGES.features.max && (
        <AddByName
          label={t('sheet.tristat.add-feature')}
          onAdd={(name) => onChange({ features: [...features, { name, modifier: 0 }] })}
        />
      )}
    </Section>
  );
}

function ArmourSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  const { tables } = useTable<TriStat>().state;
  const { armour } = sheet;
  const alter = (index: number, changes: Sheet['armour'][number]): void =>
    onChange({ armour: armour.with(index, { ...armour[index], ...changes }) });
  const kinds = tables.armour.map((row) => ({
    id: row.id,
    label: t(rowName('armour', row)),
    hint: t('sheet.tristat.stops', { value: row.value }),
  }));
  return (
    <Section title={t('table.armour')}>
      {layersOf(sheet, tables).map((layer, index) => (
        <div key={index}>
          <EntryRow name={t(layer.label)} onRemove={() => onChange({ armour: armour.toSpliced(index, 1) })}>
            <NumberCell
              label={t('sheet.tristat.value-of', { name: layer.label })}
              value={layer.value}
              {...RANGES.armourValue}
              stepping
              onChange={(value) => alter(index, { value })}
            />
          </EntryRow>
          <div className="row entry-extras">
            {LAYER_MARKS.map((mark) => (
              <Chip key={mark} pressed={layer[mark]} onClick={() => alter(index, { [mark]: !layer[mark] })}>
                {t(`column.armour.${mark}`)}
              </Chip>
            ))}
          </div>
        </div>
      ))}
      <AddFromList
        label={t('sheet.tristat.add-armour')}
        options={[...kinds, { id: '', label: t('sheet.tristat.other-armour') }]}
        disabled={armour.length >= RANGES.armour.max}
        onAdd={(kind) => onChange({ armour: [...armour, kind ? { kind } : { value: 1 }] })}
      />
    </Section>
  );
}

function GrowthSection({ sheet, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <Section title={t('sheet.tristat.story')}>
      <TextArea
        label={t('field.background')}
        value={sheet.background}
        maxLength={RANGES.background.max}
        onChange={(background) => onChange({ background })}
      />
      <div className="stepper-grid">
        <Stepper
          label={t('field.points')}
          value={sheet.points}
          {...RANGES.points}
          onChange={(points) => onChange({ points })}
        />
      </div>
    </Section>
  );
}

export function Editor(props: Props): ReactNode {
  const t = useT();
  const { sheet, onChange } = props;
  const { tables } = useTable<TriStat>().state;
  return (
    <>
      <Section title={t('sheet.tristat.stats')}>
        <div className="stepper-grid">
          {STATS.map((stat) => (
            <Stepper
              key={stat}
              label={t(`field.${stat}`)}
              value={sheet[stat]}
              {...RANGES[stat]}
              onChange={(value) => onChange({ [stat]: value })}
            />
          ))}
        </div>
      </Section>
      <DerivedSection
        ranges={RANGES.overrides}
        overrides={sheet.overrides}
        derive={(overrides) => derive({ ...sheet, overrides }, tables)}
        onChange={(overrides) => onChange({ overrides })}
      />
      <TraitsSection {...props} />
      <FeaturesSection {...props} />
      <SkillsSection {...props} />
      <WeaponsSection
        rows={tables.weapons}
        carried={sheet.weapons}
        most={RANGES.weapons.max}
        describe={(weapon) => [damageOf(weapon), ...weaponNotes(weapon)]}
        onChange={(weapons) => onChange({ weapons })}
      />
      <ArmourSection {...props} />
      <GrowthSection {...props} />
    </>
  );
}
