import { EyeOff, Speech } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../app/language.tsx';
import { Markdown } from '../markdown.tsx';
import { hasPicture, Picture, type Pictured } from '../picture.tsx';

type TextProps = {
  readonly text: string | undefined;
  /** In place of the usual one. */
  readonly label?: ReactNode;
};

export function ReadAloud({ text, label }: TextProps): ReactNode {
  const t = useT();
  if (!text?.trim()) return null;
  return (
    <div className="read-aloud">
      <p className="story-label">
        <Speech size={16} aria-hidden />
        {label ?? t('running.read-aloud')}
      </p>
      <Markdown text={text} />
    </div>
  );
}

export function GmNotes({ text }: TextProps): ReactNode {
  const t = useT();
  if (!text?.trim()) return null;
  return (
    <div className="gm-notes">
      <p className="story-label">
        <EyeOff size={16} aria-hidden />
        {t('running.notes')}
      </p>
      <Markdown text={text} />
    </div>
  );
}

/** A name, on its picture if it has one. */
export function Banner({ of }: { readonly of: Pictured & { readonly name: string } }): ReactNode {
  return (
    <div className="story-banner" data-pictured={hasPicture(of)}>
      <Picture of={of} />
      <h2>{of.name}</h2>
    </div>
  );
}
