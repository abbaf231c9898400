import './controls.css';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useT, useTranslator } from '../app/language.tsx';
import { readFigure, type TypedFigure } from './typed-figure.ts';
import { useHoldUp } from './use-hold-up.ts';

type StepperProps = {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Whether a figure may be typed with decimals. */
  readonly fractions?: boolean;
  /** Shown while it is empty, such as the value that applies then. Stepping starts from it. */
  readonly placeholder?: number;
  readonly onChange: (value: number) => void;
  /** With this, the field may be emptied. */
  readonly onClear?: () => void;
};

/** What is in the box, for as long as the value is the one that it left. */
type Typed = {
  readonly text: string;
  readonly value: number | undefined;
  /** The value before the first key. */
  readonly before: number | undefined;
  readonly accepted: boolean;
  readonly finished?: boolean;
};

/** A number that is tapped up and down, or typed. A figure that doesn't fit is never reported, and holds up its form. */
export function Stepper({
  label,
  value,
  min,
  max,
  step = 1,
  fractions = !Number.isInteger(step),
  placeholder,
  onChange,
  onClear,
}: StepperProps): ReactNode {
  const t = useT();
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const decimalSign = useTranslator().number(0.5).charAt(1);
  const [typed, setTyped] = useState<Typed>();
  const read = (text: string): TypedFigure =>
    onClear && text.trim() === '' ? {} : readFigure(text, { min, max, fractions });
  const { problem, unfinished } = typed ? read(typed.text) : {};
  // A figure that the range has since shrunk past stays, to be complained of.
  if (typed && typed.value !== value && !(typed.accepted && problem)) setTyped(undefined);
  const complaint = unfinished && !typed?.finished ? undefined : problem;
  const finish = (): void => setTyped((now) => now && { ...now, finished: true });
  useHoldUp(box, problem !== undefined, finish);
  const nudge = (direction: number): void => {
    setTyped(undefined);
    // In binary, 4.6 − 1 is 3.5999….
    const next = Number(((value ?? placeholder ?? 0) + direction * step).toFixed(9));
    onChange(Math.min(max, Math.max(min, next)));
  };
  const type = (text: string): void => {
    const reading = read(text);
    const before = typed && !typed.finished ? typed.before : value;
    const fallback = onClear ? before : (before ?? value);
    // "1,5" mustn't leave behind the 1 that it began as.
    const next = reading.problem ? fallback : reading.figure;
    setTyped({ text, value: next, before, accepted: !reading.problem });
    if (reading.problem && next === value) return;
    if (next === undefined) onClear?.();
    else onChange(next);
  };
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <div className="stepper" data-repeats>
        <button type="button" tabIndex={-1} aria-label={t('ui.less')} onClick={() => nudge(-1)}>
          <Minus size={18} aria-hidden />
        </button>
        <input
          ref={box}
          id={id}
          autoComplete="off"
          inputMode={min < 0 ? 'text' : 'decimal'}
          aria-invalid={complaint !== undefined}
          aria-describedby={`${id}-problem`}
          value={typed?.text ?? String(value ?? '').replace('.', decimalSign)}
          placeholder={String(placeholder ?? '–')}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={finish}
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
      <p id={`${id}-problem`} className="field-problem" aria-live="polite">
        {complaint && t(complaint)}
      </p>
    </div>
  );
}
