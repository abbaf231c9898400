import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';

const nextIn = (container: ParentNode | null): HTMLElement | undefined =>
  [...(container?.querySelectorAll<HTMLElement>('[data-next]') ?? [])].find(
    (each) => !each.closest('[hidden]'),
  );

/** For a dialog that has acted. As it closes it gives focus back to its opener, where Enter would open it again. */
export const focusNextSoon = (): void =>
  void requestAnimationFrame(() => nextIn(document)?.focus({ preventScroll: true }));

/** A phone has room for the board and the action under it, but not for the turn order as well. Says whether it scrolls. */
export function showBoardOnPhone(stage: HTMLElement | null): boolean {
  const board = stage?.querySelector('.play-board');
  if (!board || !matchMedia('(width < 46rem)').matches) return false;
  requestAnimationFrame(() => {
    board.scrollIntoView({ block: 'start' });
    stage?.querySelector('.dice-pad, .choice-options')?.scrollIntoView({ block: 'nearest' });
  });
  return true;
}

/**
 * The button just pressed is often gone after an action. Focus then moves to the likeliest next one, marked
 * `data-next`, so that a fight can be played with Enter and the digits. A new turn or question also scrolls into view.
 * While a story comes first, only a question does either.
 */
export function useKeptFocus(isUnderStory = false): RefObject<HTMLDivElement | null> {
  const table = useTable();
  const { game, state, view } = table;
  const container = useRef<HTMLDivElement>(null);
  const seen = useRef({ turn: '', asked: '' });
  const { revision } = view;
  const turn = [game.rules.round(state), game.rules.acting(state)].join();
  const asked = (waitingAt(table).front[0]?.questions ?? []).map(({ key }) => key).join('\n');
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = { turn, asked };
    // While any of several pads is still open, the page stays where it is.
    const isStillAsked = asked.split('\n').some((key) => before.asked.split('\n').includes(key));
    const isNew = turn !== before.turn || !isStillAsked;
    const next = nextIn(container.current);
    if (isUnderStory && !next?.closest('.question-panel')) return;
    const focused = document.activeElement;
    if (!focused || focused === document.body || focused.closest('[hidden], [data-next]'))
      next?.focus({ preventScroll: true });
    const shown = next ?? container.current?.querySelector('.run-panel');
    if (!shown || !isNew) return;
    const pads = shown.closest('.question-panel')?.querySelector('.pads');
    if (pads) requestAnimationFrame(() => pads.parentElement?.scrollIntoView({ block: 'nearest' }));
    else if (!(shown.closest('.play-turn') && showBoardOnPhone(container.current)))
      container.current?.firstElementChild?.scrollIntoView({ block: 'end' });
  }, [revision, turn, asked, isUnderStory]);
  return container;
}
