import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDraft } from './use-draft.ts';

export type SelfSaving = {
  readonly props: {
    readonly value: string;
    readonly onChange: (value: string) => void;
    readonly onBlur: () => void;
  };
  /** Whether the table didn't take the text, which is still in the field. */
  readonly refused: boolean;
  discard(this: void): void;
};

/**
 * A text field that is saved on leaving it, the screen or the tab, so that one edit is one step to undo. What didn't
 * get through is sent when the field is next shown.
 */
export function useSelfSaving(
  field: string,
  saved: string,
  send: (text: string) => Promise<boolean>,
): SelfSaving {
  const draft = useDraft(`campaign/${field}`, { [field]: saved });
  const value = draft.value[field] ?? '';
  const [failed, setFailed] = useState(false);
  const onItsWay = useRef<string>(undefined);
  const commit = async (): Promise<void> => {
    if (!draft.unsaved || onItsWay.current === value) return;
    onItsWay.current = value;
    setFailed(!(await draft.save(() => send(value))));
    onItsWay.current = undefined;
  };
  const onTurn = useEffectEvent(() => void commit());
  useEffect(() => {
    const turn = (): void => onTurn();
    turn();
    document.addEventListener('visibilitychange', turn);
    return () => {
      document.removeEventListener('visibilitychange', turn);
      turn();
    };
  }, []);
  return {
    props: { value, onChange: (text) => draft.change({ [field]: text }), onBlur: () => void commit() },
    refused: failed && draft.unsaved,
    discard: draft.discard,
  };
}
