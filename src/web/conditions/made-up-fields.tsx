import './conditions.css';
import type { ReactNode } from 'react';
import { BANS, ROLL_KINDS } from '../../engine/conditions/terms.ts';
import type { MadeUp } from '../../engine/conditions/types.ts';
import { parseDiceExpression } from '../../engine/dice.ts';
import { LIMITS } from '../../engine/limits.ts';
import { useT } from '../app/language.tsx';
import { Chip } from '../ui/chips.tsx';
import { TextField } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { MarkPicker } from './mark-picker.tsx';

const DICE = ['harm', 'healing'] as const;

const isDice = (text = ''): boolean => text.trim() === '' || parseDiceExpression(text) !== undefined;

/** As a command takes it, if it has a name and its dice can be read. */
export function madeUpFrom({ name, harm, healing, ...rest }: MadeUp): MadeUp | undefined {
  if (name.trim() === '' || !isDice(harm) || !isDice(healing)) return undefined;
  return { ...rest, name, harm: harm?.trim() || undefined, healing: healing?.trim() || undefined };
}

type Props = { readonly value: MadeUp; readonly onChange: (changes: Partial<MadeUp>) => void };

function EffectFields({ value, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <div className="stack">
      <div className="row">
        {BANS.map((ban) => (
          <Chip key={ban} pressed={value[ban]} onClick={() => onChange({ [ban]: !value[ban] })}>
            {t(`column.conditions.${ban}`)}
          </Chip>
        ))}
      </div>
      <p className="muted small">
        {t('modifier.sign')} {t('bearer.initiative-sign')}
      </p>
      <div className="made-up-figures">
        {([...ROLL_KINDS, 'protection'] as const).map((column) => (
          <Stepper
            key={column}
            label={t(`column.conditions.${column}`)}
            value={value[column]}
            {...(column === 'protection' ? { min: 0, max: 999 } : { min: -20, max: 20 })}
            onChange={(amount) => onChange({ [column]: amount })}
          />
        ))}
      </div>
      <div className="made-up-figures">
        {DICE.map((column) => (
          <TextField
            key={column}
            label={t(`column.conditions.${column}`)}
            value={value[column] ?? ''}
            maxLength={LIMITS.name}
            aria-invalid={!isDice(value[column])}
            onChange={(text) => onChange({ [column]: text })}
          />
        ))}
      </div>
      <MarkPicker value={value.mark} onChange={(mark) => onChange({ mark })} />
    </div>
  );
}

/** A name is enough, so the rest is folded away. */
export function MadeUpFields({
  value,
  startsOpen,
  onChange,
}: Props & { readonly startsOpen: boolean }): ReactNode {
  const t = useT();
  return (
    <div className="made-up stack">
      <TextField
        label={t('bearer.name')}
        placeholder={t('bearer.name.example')}
        value={value.name}
        maxLength={LIMITS.name}
        data-autofocus
        onChange={(name) => onChange({ name })}
      />
      <details open={startsOpen}>
        <summary>{t('bearer.effects')}</summary>
        <EffectFields value={value} onChange={onChange} />
      </details>
      <p className="field-problem" aria-live="polite">
        {!DICE.every((column) => isDice(value[column])) && t('problem.dice-expression')}
      </p>
    </div>
  );
}
