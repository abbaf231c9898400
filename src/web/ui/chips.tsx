import './controls.css';
import type { ComponentProps, ReactNode } from 'react';

type ChipProps = ComponentProps<'button'> & { readonly pressed: boolean; readonly hint?: string };

export function Chip({ pressed, hint, children, className = '', ...rest }: ChipProps): ReactNode {
  return (
    <button type="button" className={`chip ${className}`} aria-pressed={pressed} {...rest}>
      {children}
      {hint && <span className="chip-hint">{hint}</span>}
    </button>
  );
}

export function ChipGroup({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      <div className="row">{children}</div>
    </fieldset>
  );
}

export type Option<Id extends string> = { readonly id: Id; readonly label: string; readonly hint?: string };

export type PickerProps<Id extends string> = {
  readonly label: string;
  readonly options: readonly Option<Id>[];
  readonly value: Id;
  readonly onChange: (value: Id) => void;
};

/** One of a few, all in view. */
export function ChipPicker<Id extends string>({
  label,
  options,
  value,
  onChange,
}: PickerProps<Id>): ReactNode {
  return (
    <ChipGroup label={label}>
      {options.map((option) => (
        <Chip
          key={option.id}
          pressed={option.id === value}
          hint={option.hint}
          data-option={option.id}
          onClick={() => onChange(option.id)}
        >
          {option.label}
        </Chip>
      ))}
    </ChipGroup>
  );
}
