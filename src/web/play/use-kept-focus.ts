import { type RefObject, useEffect, useRef } from 'react';

/**
 * The button just pressed is often gone after an action. Focus then moves to the likeliest next one, marked
 * `data-next`, so that a fight can be played with Enter and the digits.
 */
export function useKeptFocus(revision: number): RefObject<HTMLDivElement | null> {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.closest('[hidden], [data-next]');
    if (revision < 0 || !lost) return;
    const next = [...(container.current?.querySelectorAll<HTMLElement>('[data-next]') ?? [])];
    next.find((element) => !element.closest('[hidden]'))?.focus({ preventScroll: true });
  }, [revision]);
  return container;
}
