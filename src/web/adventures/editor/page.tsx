import './writer.css';
import { Check, type LucideIcon, Plus, Trash2 } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { type IdUnder, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { ClashNotice, DiscardButton } from '../../drafts/draft-notice.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Writing } from './use-writing.ts';

type PageProps = {
  readonly writing: Pick<Writing<object>, 'unsaved' | 'refused' | 'clashes' | 'discard' | 'save'>;
  readonly children: ReactNode;
};

/** Saves whenever a field in it is left. */
export function WritingPage({ writing, children }: PageProps): ReactNode {
  const t = useT();
  const { unsaved, refused, clashes, discard, save } = writing;
  // Safari leaves the focus in a field when a button is tapped, and undo can bring back only what was saved.
  const onPress = ({ target }: PointerEvent): void => {
    if (document.activeElement?.matches('input, textarea') && target !== document.activeElement) save();
  };
  return (
    <div className="writer stack" data-saved={!unsaved} onBlur={save} onPointerDownCapture={onPress}>
      <ClashNotice clashes={clashes} />
      {children}
      {refused ? (
        <div className="writer-refused">
          <Notice tone="warn">
            <div className="row">
              <span className="grow">{t('draft.refused')}</span>
              <Button onClick={save}>{t('writer.try-again')}</Button>
              <DiscardButton onDiscard={discard} />
            </div>
          </Notice>
        </div>
      ) : (
        <p className="writer-note muted small">
          <Icon of={Check} size={16} aria-hidden />
          {t('writer.saves-itself')}
        </p>
      )}
    </div>
  );
}

/** Something that a scene or an adventure may have. */
export type Part = {
  readonly id: Exclude<IdUnder<'writer.part'>, `${string}.${string}`>;
  readonly icon: LucideIcon;
  readonly isThere: boolean;
  /** Gives it its first entry, if it is a list. */
  readonly start?: () => void;
  readonly clear: () => void;
  readonly body: ReactNode;
};

type PanelProps = { readonly part: Part; readonly isNew: boolean; readonly onRemove: () => void };

function PartPanel({ part: { id, icon, body }, isNew, onRemove }: PanelProps): ReactNode {
  const t = useT();
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isNew || !panel.current) return;
    // The button that had the focus is gone.
    const first = panel.current.querySelector<HTMLElement>('[data-first]') ?? panel.current;
    if (document.activeElement === document.body) first.focus({ preventScroll: true });
    panel.current.scrollIntoView({ block: 'nearest' });
  }, [isNew]);
  const title = t(`writer.part.${id}`);
  return (
    <section ref={panel} className="panel stack" aria-labelledby={titleId} tabIndex={-1} data-part={id}>
      <div className="writer-part-head">
        <Icon of={icon} size={22} aria-hidden />
        <div className="grow">
          <h3 id={titleId}>{title}</h3>
          <p className="muted small">{t(`writer.part.${id}.about`)}</p>
        </div>
        <IconButton icon={Trash2} label={t('cast.remove', { name: words(title) })} onClick={onRemove} />
      </div>
      {body}
    </section>
  );
}

/** The parts that there are, and one button for each of the others. */
export function Parts({ parts }: { readonly parts: readonly Part[] }): ReactNode {
  const t = useT();
  const [added, setAdded] = useState<readonly Part['id'][]>([]);
  const [used, setUsed] = useState<readonly Part['id'][]>([]);
  const touch = ({ id }: Part): void => setUsed(used.includes(id) ? used : [...used, id]);
  // A part that is emptied, to be made afresh, stays on the page.
  const isShown = ({ id, isThere }: Part): boolean => isThere || added.includes(id) || used.includes(id);
  const missing = parts.filter((part) => !isShown(part));
  const add = ({ id, start }: Part): void => {
    setAdded([...added, id]);
    start?.();
  };
  const remove = ({ id, isThere, clear }: Part): void => {
    setAdded(added.filter((each) => each !== id));
    setUsed(used.filter((each) => each !== id));
    if (!isThere) return;
    clear();
    toast(t('cast.deleted', { name: `writer.part.${id}` }));
  };
  return (
    <>
      {parts.filter(isShown).map((part) => (
        <div key={part.id} onInput={() => touch(part)} onClickCapture={() => touch(part)}>
          <PartPanel part={part} isNew={added.includes(part.id)} onRemove={() => remove(part)} />
        </div>
      ))}
      {missing.length > 0 && (
        <fieldset className="field">
          <legend className="field-label">{t('writer.add')}</legend>
          <div className="writer-adders">
            {missing.map((part) => (
              <Button key={part.id} icon={part.icon} data-add={part.id} onClick={() => add(part)}>
                <span className="grow">{t(`writer.part.${part.id}`)}</span>
                <Icon of={Plus} size={16} aria-hidden />
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
