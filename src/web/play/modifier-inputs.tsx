import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { NamedModifier } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { TextField } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';

const MOST = 20;

type Props = { readonly value: NamedModifier; readonly onChange: (changes: Partial<NamedModifier>) => void };

export function ModifierInputs({ value, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <>
      <TextField
        label={t('play.modifier.name')}
        value={value.name}
        maxLength={LIMITS.name}
        onChange={(name) => onChange({ name })}
      />
      <Stepper
        label={t('play.modifier.amount')}
        value={value.amount}
        min={-MOST}
        max={MOST}
        onChange={(amount) => onChange({ amount })}
      />
    </>
  );
}
