import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Pen } from './use-writing.ts';

type Entry = { readonly id: string; readonly name: string };

export type FormProps<T> = { readonly of: T; readonly pen: Pen<T> };

/** A scene's people, cues or handouts. An empty list is none. */
export type ListProps<T> = {
  readonly list: readonly T[] | undefined;
  readonly onType: (list: readonly T[] | undefined) => void;
  readonly onSet: (list: readonly T[] | undefined) => void;
};

type Props<T> = ListProps<T> & {
  /** The id of the one whose form is open, and how to open another's. */
  readonly opening: readonly [string | undefined, (id: string | undefined) => void];
  readonly addLabel: string;
  readonly title: string;
  readonly onAdd: () => void;
  readonly Line: (props: { readonly of: T }) => ReactNode;
  readonly Form: (props: FormProps<T>) => ReactNode;
};

/** A line for each, which opens its form. The form changes the scene as it is filled in, so it has no Save. */
export function Entries<T extends Entry>(props: Props<T>): ReactNode {
  const { list = [], onType, onSet, opening, addLabel, title, onAdd, Line, Form } = props;
  const t = useT();
  const [openId, setOpenId] = opening;
  const open = list.find(({ id }) => id === openId);
  const changed = (changes: Partial<T>): T[] =>
    list.map((each) => (each.id === openId ? { ...each, ...changes } : each));
  const close = (): void => {
    setOpenId(undefined);
    onSet(list);
  };
  const remove = (entry: T): void => {
    setOpenId(undefined);
    onSet(list.length > 1 ? list.filter((each) => each !== entry) : undefined);
    toast(t('cast.deleted', { name: words(entry.name) }));
  };
  return (
    <>
      <ul className="writer-entries">
        {list.map((entry, at) => (
          <li key={entry.id}>
            <button
              type="button"
              className="writer-entry"
              aria-haspopup="dialog"
              onClick={() => setOpenId(entry.id)}
            >
              <Line of={entry} />
            </button>
            {at > 0 && (
              <IconButton
                icon={ArrowUp}
                label={t('writer.earlier', { name: words(entry.name) })}
                onClick={() => onSet(list.toSpliced(at, 1).toSpliced(at - 1, 0, entry))}
              />
            )}
          </li>
        ))}
      </ul>
      <Button icon={Plus} disabled={list.length >= LIMITS.prepared} aria-haspopup="dialog" onClick={onAdd}>
        {addLabel}
      </Button>
      {open && (
        <Dialog
          wide
          title={title}
          onClose={close}
          footer={
            <>
              <Button variant="danger" icon={Trash2} className="writer-apart" onClick={() => remove(open)}>
                {t('ui.delete')}
              </Button>
              <Button variant="primary" onClick={close}>
                {t('cast.done')}
              </Button>
            </>
          }
        >
          <Form
            of={open}
            pen={{ type: (changes) => onType(changed(changes)), set: (changes) => onSet(changed(changes)) }}
          />
        </Dialog>
      )}
    </>
  );
}

/** Near enough for a glimpse of a text in a list. */
export const withoutMarks = (text = ''): string => text.replaceAll(/[*`]|^[#>-]+ |\\$/gm, '');

/** A name, and under it one line about it. */
export function Caption({ name, about }: { readonly name: string; readonly about?: string }): ReactNode {
  return (
    <span className="grow writer-caption">
      <b>{name}</b>
      {about && <span className="muted small">{about}</span>}
    </span>
  );
}
