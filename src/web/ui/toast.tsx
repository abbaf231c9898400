import './notice.css';
import { type ReactNode, useSyncExternalStore } from 'react';
import { observable } from '../app/observable.ts';

type Toast = { readonly message: string; readonly tone: 'info' | 'bad' | 'grim' };

const SHOWN_FOR_MS = { info: 3500, bad: 8000, grim: 8000 };
const current = observable<Toast | undefined>(undefined);

/** Shows a passing message, already translated. */
export function toast(message: string, tone: Toast['tone'] = 'info'): void {
  const shown = { message, tone };
  current.set(shown);
  setTimeout(() => {
    if (current.get() === shown) current.set(undefined);
  }, SHOWN_FOR_MS[tone]);
}

/** The page has one, and so has each dialog, since a modal dialog covers and silences all outside it. */
export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(current.subscribe, current.get);
  return (
    <div className="toasts" aria-live="polite">
      {shown && (
        <p className="toast" data-tone={shown.tone}>
          {shown.message}
        </p>
      )}
    </div>
  );
}
