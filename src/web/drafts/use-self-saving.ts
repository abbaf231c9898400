import { useEffect, useEffectEvent, useState } from 'react';
import type { State } from '../../engine/state.ts';
import { useTable, viewNow } from '../app/table-context.ts';
import { type Destination, selfSavers, sendDraft } from './outbox.ts';
import { type Draft, useDraft } from './use-draft.ts';

export type SelfSavingDraft<T> = Omit<Draft<T>, 'save'> & {
  /** Whether the table didn't take it, so that it is only in this browser. */
  readonly refused: boolean;
  save(this: void): void;
};

/**
 * A draft that is also saved on leaving the screen or the tab, and before an undo. What didn't get through is sent
 * when the form is next shown, unless it would replace what has been written elsewhere since.
 */
export function useSelfSavingDraft<T extends object>(
  form: string,
  saved: T,
  to: Destination<T>,
): SelfSavingDraft<T> {
  const draft = useDraft(form, saved);
  const [failed, setFailed] = useState(draft.clashes.length > 0);
  const save = (): void => void sendDraft(draft.key, to).then((isTaken) => setFailed(!isTaken));
  const onLeave = useEffectEvent(save);
  const onOpen = useEffectEvent(() => (failed ? undefined : save()));
  useEffect(() => {
    const leave = (): void => onLeave();
    // A window that comes into view shares the draft, and would only send it a second time.
    const onTurn = (): void => (document.hidden ? leave() : undefined);
    onOpen();
    selfSavers.add(leave);
    document.addEventListener('visibilitychange', onTurn);
    return () => {
      selfSavers.delete(leave);
      document.removeEventListener('visibilitychange', onTurn);
      leave();
    };
  }, []);
  return { ...draft, refused: failed && draft.unsaved, save };
}

export type SelfSaving = Pick<SelfSavingDraft<object>, 'refused' | 'discard'> & {
  readonly props: {
    readonly value: string;
    readonly onChange: (value: string) => void;
    readonly onBlur: () => void;
  };
};

/** One of the campaign's own texts. It is saved on leaving its field, so that one edit is one step to undo. */
export function useSelfSaving(field: 'name' | 'notes', send: (text: string) => Promise<boolean>): SelfSaving {
  const table = useTable();
  const savedIn = (state: State): Record<string, string> => ({ [field]: state[field] });
  const { value, change, save, refused, discard } = useSelfSavingDraft(
    `campaign/${field}`,
    savedIn(table.state),
    {
      saved: () => savedIn(viewNow(table).state),
      send: (typed) => send(typed[field] ?? ''),
    },
  );
  return {
    props: { value: value[field] ?? '', onChange: (text) => change({ [field]: text }), onBlur: save },
    refused,
    discard,
  };
}
