import './controls.css';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useT } from '../app/language.tsx';

type StepperProps = {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Shown while it is empty, such as the value that applies then. Stepping starts from it. */
  readonly placeholder?: number;
  readonly onChange: (value: number) => void;
  /** With this, the field may be emptied. */
  readonly onClear?: () => void;
};

/** A number that is tapped up and down, or typed. It reports as you type, and always within its range. */
export function Stepper({
  label,
  value,
  min,
  max,
  step = 1,
  placeholder,
  onChange,
  onClear,
}: StepperProps): ReactNode {
  const t = useT();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const report = (next: number): void => {
    const rounded = Number.isInteger(step) ? Math.round(next) : Math.round(next * 100) / 100;
    onChange(Math.min(max, Math.max(min, rounded)));
  };
  const nudge = (direction: number): void => {
    setTyped(undefined);
    report((value ?? placeholder ?? 0) + direction * step);
  };
  const type = (text: string): void => {
    setTyped(text);
    const number = Number(text.replace(',', '.').replace('−', '-'));
    if (text.trim() === '') onClear?.();
    else if (Number.isFinite(number)) report(number);
  };
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <div className="stepper">
        <button type="button" tabIndex={-1} aria-label={t('ui.less')} onClick={() => nudge(-1)}>
          <Minus size={18} aria-hidden />
        </button>
        <input
          id={id}
          autoComplete="off"
          inputMode={min < 0 ? 'text' : 'decimal'}
          value={typed ?? value ?? ''}
          placeholder={String(placeholder ?? '–')}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={() => setTyped(undefined)}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            nudge(event.key === 'ArrowUp' ? 1 : -1);
          }}
        />
        <button type="button" tabIndex={-1} aria-label={t('ui.more')} onClick={() => nudge(1)}>
          <Plus size={18} aria-hidden />
        </button>
      </div>
    </div>
  );
}
