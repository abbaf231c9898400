import { useEffect, useEffectEvent } from 'react';

/** Hears of cells that are pasted from a spreadsheet while no field or dialog has the keyboard. */
export function usePastedCells(onCells: (text: string) => void): void {
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent): void => {
    const text = clipboardData?.getData('text/plain') ?? '';
    const isTaken = target instanceof Element && target.closest('input, textarea') !== null;
    if (!isTaken && !document.querySelector('dialog[open]') && text.includes('\t')) onCells(text);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);
}
