import { Plus, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ChipPicker, type Option, type PickerProps } from '../../ui/chips.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';

type SectionProps = { readonly title: string; readonly hint?: string; readonly children: ReactNode };

export function Section({ title, hint, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="panel stack" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {hint && <p className="muted small">{hint}</p>}
      {children}
    </section>
  );
}

type EntryRowProps = {
  readonly name: string;
  readonly detail?: string;
  readonly faint?: boolean;
  readonly onRemove?: () => void;
  readonly children?: ReactNode;
};

/** A name, with its controls to the right. */
export function EntryRow({ name, detail, faint, onRemove, children }: EntryRowProps): ReactNode {
  const t = useT();
  return (
    <div className="entry-row" data-faint={faint}>
      <span className="grow entry-name">
        {name}
        {detail && <small>{detail}</small>}
      </span>
      {children}
      {onRemove && <IconButton icon={X} label={t('cast.remove', { name: words(name) })} onClick={onRemove} />}
    </div>
  );
}

/** Each input has its own label, so these are for the eye only. */
export function EntryHeadings({
  wide,
  narrow,
}: {
  readonly wide: string;
  readonly narrow?: string;
}): ReactNode {
  return (
    <div className="entry-headings" aria-hidden>
      <span>{wide}</span>
      {narrow && <span>{narrow}</span>}
    </div>
  );
}

const MOST_CHIPS = 8;

/** One tap while the options are few. */
export const OneOf = (props: PickerProps<string>): ReactNode =>
  props.options.length > MOST_CHIPS ? <Select {...props} /> : <ChipPicker {...props} />;

const SHORT_HINT = 80;

type AddFromListProps = {
  readonly label: string;
  readonly options: readonly Option<string>[];
  readonly disabled: boolean;
  readonly onAdd: (id: string) => void;
  /** A way to make one that isn't listed. */
  readonly make?: { readonly label: string; readonly run: () => void };
};

export function AddFromList({ label, options, disabled, onAdd, make }: AddFromListProps): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const [open, setOpen] = useState(false);
  const pick = (id: string): void => {
    setOpen(false);
    onAdd(id);
  };
  const maker = make && (
    <Button
      variant="primary"
      icon={Plus}
      aria-haspopup="dialog"
      onClick={() => {
        setOpen(false);
        make.run();
      }}
    >
      {make.label}
    </Button>
  );
  return (
    <>
      <Button icon={Plus} disabled={disabled} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} wide footer={maker} onClose={() => setOpen(false)}>
          <div className="option-grid" data-wordy={options.some(({ hint = '' }) => hint.length > SHORT_HINT)}>
            {options.map((option) => (
              <button
                key={option.id}
                type="button"
                className="chip"
                data-option={option.id}
                onClick={() => pick(option.id)}
              >
                <b>{option.label}</b> <span className="chip-hint">{option.hint}</span>
              </button>
            ))}
          </div>
          {isGm && !make && <p className="muted small">{t('cast.more-in-rules')}</p>}
        </Dialog>
      )}
    </>
  );
}

/** Takes what was typed on Enter and also on leaving the field, so that Save never drops it. */
export function AddByName({
  label,
  onAdd,
}: {
  readonly label: string;
  readonly onAdd: (name: string) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const add = (): void => {
    if (text.trim()) onAdd(text.trim());
    setText('');
  };
  return (
    <input
      className="input add-by-name"
      aria-label={label}
      placeholder={`+ ${label}`}
      autoComplete="off"
      enterKeyHint="done"
      maxLength={LIMITS.name}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onBlur={add}
      onKeyDown={(event) => event.key === 'Enter' && add()}
    />
  );
}
