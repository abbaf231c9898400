import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';

/** What the fixed bars hide, and enough of a button to know it by. */
function footHeight(): number {
  const tops = [...document.querySelectorAll('.screen-tabs, .latest')].map(
    (bar) => bar.getBoundingClientRect().top,
  );
  return innerHeight - Math.min(innerHeight, ...tops.filter((top) => top > innerHeight / 2)) + 25;
}

const suggestedIn = (page: Element | null | undefined): HTMLElement | null | undefined =>
  page?.querySelector<HTMLElement>('[data-standing="next"]');

function goTo(button: HTMLElement | null | undefined): void {
  (button?.closest('li') ?? button)?.scrollIntoView({ block: 'center' });
  button?.focus({ preventScroll: true });
}

/** Names the suggested step while it is further down the page, and goes there. A new `step` is looked for anew. */
export function NextPointer({ step }: { readonly step: string | undefined }): ReactNode {
  const t = useT();
  const { game, state, view } = useTable();
  const isBusy = view.pending !== null || game.rules.round(state) !== null;
  const anchor = useRef<HTMLDivElement>(null);
  const [below, setBelow] = useState<{ step: string | undefined; button: HTMLElement }>();
  useEffect(() => {
    const button = suggestedIn(anchor.current?.parentElement);
    if (!button || isBusy) return undefined;
    const [foot, found] = [footHeight(), { step, button }];
    const look = (): void =>
      setBelow(button.getBoundingClientRect().top > innerHeight - foot ? found : undefined);
    const watcher = new IntersectionObserver(look, { rootMargin: `0px 0px -${foot}px` });
    watcher.observe(button);
    // The watcher misses a jump from below the screen to above it.
    addEventListener('scroll', look, true);
    return () => {
      watcher.disconnect();
      removeEventListener('scroll', look, true);
    };
  }, [step, isBusy]);
  // "On with the story", on the card that ends a fight, leads there too.
  useEffect(() => {
    const page = anchor.current?.parentElement;
    const onClick = ({ target }: MouseEvent): void => {
      if ((target as Element).closest('[data-go-on]')) requestAnimationFrame(() => goTo(suggestedIn(page)));
    };
    page?.addEventListener('click', onClick);
    return () => page?.removeEventListener('click', onClick);
  }, []);
  const button = !isBusy && below && below.step === step ? below.button : undefined;
  return (
    <div ref={anchor} className="next-pointer">
      {button && (
        <Button icon={ArrowDown} onClick={() => goTo(button)}>
          <span className="truncate">
            {t('running.up-next', { step: words(button.querySelector('b')?.textContent ?? '') })}
          </span>
        </Button>
      )}
    </div>
  );
}
