import { type ReactNode, Suspense } from 'react';
import type { Field } from '../../engine/fill-form.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Character, CharacterId } from '../../engine/state.ts';
import { hasStandInMark } from '../../text/stand-ins.ts';
import { useT } from '../app/language.tsx';
import { fold, isCrowd, numberOf } from '../crowds/fold.ts';
import { CharacterChip, WhoPicker } from '../crowds/who-picker.tsx';
import { Chip, ChipGroup, ChipPicker } from '../ui/chips.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { MarkedText, StandInNote } from '../ui/stand-in.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { toggled } from '../ui/toggled.ts';
import { ModifiersField } from './modifiers-field.tsx';

/** More options than this would crowd a phone as chips. */
const MOST_CHIPS = 6;

type CharacterChipsProps = {
  readonly label: string;
  readonly candidates: readonly Character[];
  readonly chosen: readonly CharacterId[];
  /** A crowd is named once and the rest go by number, or it would fill a phone's screen. */
  readonly brief?: boolean;
  readonly onTap: (id: CharacterId) => void;
};

export function CharacterChips({ label, candidates, chosen, brief, onTap }: CharacterChipsProps): ReactNode {
  const groups = (brief ? fold(candidates) : candidates).map((each) =>
    isCrowd(each) ? each.members : [each],
  );
  return (
    <ChipGroup label={label}>
      {groups.flatMap((group) =>
        group.map((each, at) => {
          const chip = { pressed: chosen.includes(each.id), onClick: () => onTap(each.id) };
          return at === 0 ? (
            <CharacterChip key={each.id} character={each} {...chip} />
          ) : (
            <Chip key={each.id} aria-label={each.name} {...chip}>
              {numberOf(each)}
            </Chip>
          );
        }),
      )}
    </ChipGroup>
  );
}

type ControlProps = { readonly field: Field; readonly onChange: (value: Field['value']) => void };

function Control({ field, onChange }: ControlProps): ReactNode {
  const t = useT();
  const label = t(field.label);
  switch (field.kind) {
    case 'one': {
      const Picker = field.options.length > MOST_CHIPS && !field.spread ? Select : ChipPicker;
      const options = field.options.map((option) => ({
        id: option.id,
        label: t(option.label),
        hint: option.hint && t(option.hint),
      }));
      return <Picker label={label} options={options} value={field.value} onChange={onChange} />;
    }
    case 'who':
      return <WhoPicker field={field} onChange={onChange} />;
    case 'several': {
      const { value } = field;
      const flip = (id: CharacterId): void => onChange(toggled(value, id));
      return <CharacterChips label={label} candidates={field.candidates} chosen={value} onTap={flip} />;
    }
    case 'toggle':
      return (
        <Chip pressed={field.value} hint={field.hint && t(field.hint)} onClick={() => onChange(!field.value)}>
          {label}
        </Chip>
      );
    case 'number': {
      const { value, min, max, step, fractions, optional } = field;
      return (
        <Stepper
          {...{ label, value, min, max, step, fractions, onChange }}
          onClear={optional ? () => onChange(undefined) : undefined}
        />
      );
    }
    // It is picked on the board.
    case 'spot':
      return null;
    case 'words':
      return <TextField label={label} value={field.value} maxLength={LIMITS.name} onChange={onChange} />;
    case 'modifiers':
      return <ModifiersField label={label} value={field.value} onChange={onChange} />;
  }
}

type Props = {
  readonly fields: readonly Field[];
  /** How often the form has been sent. A list of people is put in order again each time. */
  readonly sends: number;
  readonly onPick: (name: string, value: Field['value']) => void;
  /** Draws a field's alternatives with their odds, in place of its plain control. */
  readonly compared: ((field: Field) => ReactNode) | undefined;
  /** More chips, after the form's own. */
  readonly children: ReactNode;
};

export function FormFields({ fields, sends, onPick, compared, children }: Props): ReactNode {
  const render = (field: Field): ReactNode => {
    const control = (
      <Control
        key={field.kind === 'who' ? sends : 0}
        field={field}
        onChange={(value) => onPick(field.name, value)}
      />
    );
    const alternatives = field.compare && compared?.(field);
    return (
      <div key={field.name} data-field={field.name} data-kind={alternatives ? 'compared' : field.kind}>
        {alternatives ? <Suspense fallback={control}>{alternatives}</Suspense> : control}
        {field.hint && field.kind !== 'toggle' && (
          <p className="field-hint">
            <MarkedText text={field.hint} />
          </p>
        )}
        {'options' in field && field.options.some(({ label }) => hasStandInMark(label)) && <StandInNote />}
      </div>
    );
  };
  // The usual fields keep their place when the extra ones unfold, and the toggles share their rows.
  const rank = ({ kind, extra }: Field): number => (kind === 'toggle' ? 2 : extra ? 1 : 0);
  return (
    <div className="form-fields">
      {fields.toSorted((a, b) => rank(a) - rank(b)).map(render)}
      {children}
    </div>
  );
}
