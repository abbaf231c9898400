import { type RefObject, useEffect, useRef } from 'react';

/**
 * The button just pressed is often gone after an action. Focus then moves to the likeliest next one, marked
 * `data-next`, so that a fight can be played with Enter and the digits, and the container's top comes into view.
 */
export function useKeptFocus(revision: number): RefObject<HTMLDivElement | null> {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.closest('[hidden], [data-next]');
    if (!container.current || !lost) return;
    const next = [...container.current.querySelectorAll<HTMLElement>('[data-next]')].find(
      (element) => !element.closest('[hidden]'),
    );
    if (!next) return;
    next.focus({ preventScroll: true });
    container.current.firstElementChild?.scrollIntoView({ block: 'end' });
  }, [revision]);
  return container;
}
