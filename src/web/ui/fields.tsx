import './controls.css';
import { type ClipboardEvent, type ComponentProps, type ReactNode, useId } from 'react';
import { useT } from '../app/language.tsx';
import type { PickerProps } from './chips.tsx';
import { toast } from './toast.tsx';

/** A browser cuts a paste at `maxLength` without a word. */
function usePasteWarning(): (event: ClipboardEvent<HTMLInputElement | HTMLTextAreaElement>) => void {
  const t = useT();
  return ({ currentTarget: { value, maxLength, selectionStart, selectionEnd }, clipboardData }) => {
    const left = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0));
    const pasted = clipboardData.getData('text').replaceAll('\r\n', '\n').trimEnd();
    if (maxLength >= 0 && left + pasted.length > maxLength)
      toast(t('ui.cut-short', { limit: maxLength }), 'bad');
  };
}

type FieldProps = { readonly label: string; readonly children: (id: string) => ReactNode };

/** The label is beside the control, since one around it would take the control's text into its name. */
function Field({ label, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

type TextFieldProps = Omit<ComponentProps<'input'>, 'onChange' | 'value'> & {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
};

export function TextField({ label, onChange, className = '', ...rest }: TextFieldProps): ReactNode {
  return (
    <label className={`field ${className}`}>
      <span className="field-label">{label}</span>
      <input
        className="input"
        autoComplete="off"
        onPaste={usePasteWarning()}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </label>
  );
}

type TextAreaProps = Omit<ComponentProps<'textarea'>, 'onChange' | 'value'> &
  Pick<TextFieldProps, 'label' | 'value' | 'onChange'>;

export function TextArea({ label, onChange, ...rest }: TextAreaProps): ReactNode {
  const onPaste = usePasteWarning();
  return (
    <Field label={label}>
      {(id) => (
        <textarea
          id={id}
          className="input"
          rows={3}
          onPaste={onPaste}
          onChange={(event) => onChange(event.target.value)}
          {...rest}
        />
      )}
    </Field>
  );
}

/** One of many. */
export function Select<Id extends string>({ label, options, value, onChange }: PickerProps<Id>): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          className="input"
          value={value}
          onChange={(event) => onChange(event.target.value as Id)}
        >
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.hint ? `${option.label} · ${option.hint}` : option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type SwitchProps = {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
};

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span className="grow">
        {label}
        {hint && <span className="switch-hint">{hint}</span>}
      </span>
      <span className="switch-track" />
    </button>
  );
}
