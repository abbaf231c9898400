import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { useT } from '../../app/language.tsx';
import { Chip } from '../../ui/chips.tsx';
import { TextArea, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Markdown } from '../markdown.tsx';

type NameProps = {
  readonly label: string;
  readonly value: string;
  /** What it is called while the box is empty, so that it can be saved at any moment. */
  readonly otherwise: string;
  readonly className?: string;
  /** Whether it takes the focus while it has no name of its own. */
  readonly asks?: boolean;
  readonly onChange: (name: string) => void;
};

export function NameField({ value, otherwise, asks, onChange, ...field }: NameProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const nameFrom = (text: string): string => text.trim() || otherwise;
  const isTyped = typed !== undefined && nameFrom(typed) === value;
  const isAsking = asks === true && value === otherwise;
  return (
    <TextField
      {...field}
      value={isTyped ? typed : value === otherwise ? '' : value}
      placeholder={otherwise}
      maxLength={LIMITS.name}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- it has just been made, and a name is all that it needs
      autoFocus={isAsking}
      data-autofocus={isAsking || undefined}
      enterKeyHint="done"
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      onChange={(text) => {
        setTyped(text);
        onChange(nameFrom(text));
      }}
    />
  );
}

type ProseProps = {
  readonly label: string;
  /** Whether a heading above it already says what it is. */
  readonly isTitled?: boolean;
  readonly placeholder?: string;
  readonly value: string | undefined;
  readonly onChange: (text: string | undefined) => void;
};

/** Markdown, with a preview under it that follows the typing. */
export function ProseField({ label, isTitled, placeholder, value = '', onChange }: ProseProps): ReactNode {
  const t = useT();
  const [isPreviewed, setPreviewed] = useState(false);
  return (
    <div className="writer-prose" data-titled={isTitled}>
      <TextArea
        {...{ label, value, placeholder }}
        rows={isTitled ? 5 : 2}
        maxLength={LIMITS.notes}
        data-first
        onChange={(text) => onChange(text || undefined)}
      />
      <div className="writer-prose-foot" hidden={!isTitled && !value}>
        <p className="grow muted small">{(isTitled ?? isPreviewed) && t('writer.markdown')}</p>
        <Chip
          pressed={isPreviewed}
          aria-label={`${t('writer.preview')}: ${label}`}
          onClick={() => setPreviewed(!isPreviewed)}
        >
          <Icon of={Eye} size={18} aria-hidden />
          {t('writer.preview')}
        </Chip>
      </div>
      {isPreviewed && value && (
        <div className="writer-preview">
          <Markdown text={value} under={3} />
        </div>
      )}
    </div>
  );
}
