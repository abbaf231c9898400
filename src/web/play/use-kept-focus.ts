import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useTable } from '../app/table-context.ts';

/**
 * The button just pressed is often gone after an action. Focus then moves to the likeliest next one, marked
 * `data-next`, so that a fight can be played with Enter and the digits. A new turn or question also scrolls into view.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const { game, state, view } = useTable();
  const container = useRef<HTMLDivElement>(null);
  const seenCue = useRef('');
  const { revision } = view;
  const cue = [game.rules.round(state), game.rules.acting(state), view.pending?.questions.at(-1)?.key].join();
  useLayoutEffect(() => {
    const isNew = cue !== seenCue.current;
    seenCue.current = cue;
    const candidates = container.current?.querySelectorAll<HTMLElement>('[data-next]') ?? [];
    const next = [...candidates].find((element) => !element.closest('[hidden]'));
    const focused = document.activeElement;
    if (!focused || focused === document.body || focused.closest('[hidden], [data-next]'))
      next?.focus({ preventScroll: true });
    if (next && isNew) container.current?.firstElementChild?.scrollIntoView({ block: 'end' });
  }, [revision, cue]);
  return container;
}
