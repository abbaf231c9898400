import { type RefObject, useEffect } from 'react';

const SENDERS = '[data-submit], [type="submit"], .button-primary';

const formOf = (element: Element): Element | null =>
  element.closest('dialog') ?? element.closest('form, [data-form], main');

/** While a box is `wrong`, the button that would send its form leads back to the box instead. */
export function useHoldUp(box: RefObject<HTMLElement | null>, wrong: boolean, onHeld: () => void): void {
  useEffect(() => {
    if (!wrong) return undefined;
    const hold = (event: MouseEvent): void => {
      const sender = event.target instanceof Element && event.target.closest(SENDERS);
      if (!sender || !box.current || formOf(sender) !== formOf(box.current)) return;
      event.preventDefault();
      event.stopPropagation();
      box.current.focus();
      box.current.scrollIntoView({ block: 'center' });
      onHeld();
    };
    addEventListener('click', hold, { capture: true });
    return () => removeEventListener('click', hold, { capture: true });
  }, [box, wrong, onHeld]);
}
