import { type ReactNode, useState } from 'react';
import { figureChanges } from '../../../../engine/additions.ts';
import { listOf, signed, type Text } from '../../../../engine/text.ts';
import { additions } from '../../../../games/tassar/additions.ts';
import { derivedOf } from '../../../../games/tassar/derived.ts';
import { ATTRIBUTES, HIGHEST } from '../../../../games/tassar/terms.ts';
import type { Sheet, Tassar } from '../../../../games/tassar/types.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { Section } from '../../../cast/editor/parts.tsx';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import type { SheetEditorProps } from '../../kit.ts';
import { RowField } from './row-field.tsx';

/** What picking a species would have made of the sheet, and the figures that it had to move. */
type Picked = { readonly adjusted: Sheet; readonly moved: readonly Text[] };

/** The boxes hold what a paper sheet has: the attributes with the species' modifiers already in them. */
export function AttributesSection({ sheet, onChange }: SheetEditorProps<Tassar>): ReactNode {
  const t = useT();
  const { state } = useTable<Tassar>();
  const { tables } = state;
  const { attributes, species } = derivedOf(state, sheet);
  const [picked, setPicked] = useState<Picked>();
  const pickSpecies = (change: Partial<Sheet>): void => {
    const wanted = { ...additions.shown(tables, sheet), ...change };
    const kept = additions.stored(tables, wanted);
    // Trying one species after another adds up to the last one's changes alone.
    const adjusted = { ...(picked?.adjusted ?? sheet), ...change };
    setPicked({ adjusted, moved: figureChanges(wanted, additions.shown(tables, kept)) });
    onChange(kept);
  };
  const setAttributes = (changes: Partial<Sheet>): void => {
    setPicked(undefined);
    onChange(changes);
  };
  const adjustment = Object.fromEntries(ATTRIBUTES.map((name) => [name, (picked?.adjusted ?? sheet)[name]]));
  const offered = figureChanges(attributes, additions.shown(tables, { ...sheet, ...adjustment }));
  return (
    <Section title={t('sheet.tassar.attributes')}>
      <RowField field="species" table="species" rows={tables.species} sheet={sheet} onChange={pickSpecies} />
      <div className="stepper-grid">
        {ATTRIBUTES.map((attribute) => {
          const modifier = species?.[attribute] ?? 0;
          return (
            <div key={attribute}>
              <Stepper
                label={t(`field.${attribute}`)}
                value={attributes[attribute]}
                min={Math.max(0, modifier)}
                max={HIGHEST + Math.min(0, modifier)}
                onChange={(value) => setAttributes({ [attribute]: value - modifier })}
              />
              {modifier !== 0 && (
                <p className="muted small">{t('sheet.tassar.with-species', { amount: signed(modifier) })}</p>
              )}
            </div>
          );
        })}
      </div>
      {picked && picked.moved.length > 0 && (
        <Notice tone="warn">{t('sheet.tassar.species.moved', { changes: listOf(picked.moved) })}</Notice>
      )}
      {offered.length > 0 && (
        <Notice
          action={
            <Button onClick={() => setAttributes(adjustment)}>{t('sheet.tassar.species.apply')}</Button>
          }
        >
          {t('sheet.tassar.species.kept', { changes: listOf(offered) })}
        </Notice>
      )}
    </Section>
  );
}
