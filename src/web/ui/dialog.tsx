import './dialog.css';
import { X } from 'lucide-react';
import { type MouseEvent, type ReactNode, Suspense, useEffect, useId, useRef, useState } from 'react';
import { useT } from '../app/language.tsx';
import { Button, IconButton } from './button.tsx';
import { Loading } from './notice.tsx';
import { Toasts } from './toast.tsx';

type DialogProps = {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** Buttons that stay in view while the rest scrolls. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
};

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget) return false;
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. Once typed in, it ignores a tap outside. */
export function Dialog({ title, onClose, wide = false, footer, children }: DialogProps): ReactNode {
  const t = useT();
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  const [typedIn, setTypedIn] = useState(false);
  const wasPressedOutside = useRef(false);
  useEffect(() => {
    const opener = document.activeElement;
    const dialog = element.current;
    if (dialog && !dialog.open) dialog.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does the same
    <dialog
      ref={element}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      // Safari has no `closedby`. A press that began inside, such as one that selects text, closes nothing.
      onPointerDown={(event) => (wasPressedOutside.current = isOnBackdrop(event))}
      onClick={(event) => wasPressedOutside.current && isOnBackdrop(event) && !typedIn && onClose()}
      onInput={() => setTypedIn(true)}
      onCancel={(event) => {
        // A file picker's cancel bubbles up to here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label={t('ui.close')} onClick={onClose} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and may hold only text */}
      <div className="dialog-body stack" tabIndex={0}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </div>
      {footer && <div className="dialog-foot row">{footer}</div>}
      <Toasts />
    </dialog>
  );
}

type ConfirmProps = Pick<DialogProps, 'title' | 'onClose' | 'children'> & {
  readonly action: string;
  readonly onConfirm: () => void;
};

/** Only for what undo can't take back. */
export function Confirm({ action, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const t = useT();
  const buttons = (
    <>
      <Button onClick={dialog.onClose}>{t('ui.cancel')}</Button>
      <Button variant="danger" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={buttons} />;
}
