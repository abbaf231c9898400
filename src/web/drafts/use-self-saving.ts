import { useEffect, useEffectEvent, useState } from 'react';

type Draft = {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly onBlur: () => void;
};

/**
 * Props for a text field that is saved on leaving it, the screen or the tab, so that one edit is one step to undo.
 * A refused edit stays in the field.
 */
export function useDraft(saved: string, save: (value: string) => Promise<boolean>): Draft {
  const [draft, setDraft] = useState<{ readonly text: string; readonly sent?: boolean }>();
  const commit = async (): Promise<void> => {
    if (!draft || draft.sent) return;
    const sending = { ...draft, sent: true };
    setDraft(sending);
    const done = draft.text === saved || (await save(draft.text));
    setDraft((latest) => (latest === sending ? (done ? undefined : draft) : latest));
  };
  const onLeave = useEffectEvent(() => void commit());
  useEffect(() => {
    const leave = (): void => onLeave();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);
  return { value: draft?.text ?? saved, onChange: (text) => setDraft({ text }), onBlur: () => void commit() };
}
