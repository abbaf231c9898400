import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';

/** Names the suggested step while it is further down the page, and goes there. A new `step` is looked for anew. */
export function NextPointer({ step }: { readonly step: string | undefined }): ReactNode {
  const t = useT();
  const isAsking = useTable().view.pending !== null;
  const anchor = useRef<HTMLDivElement>(null);
  const [below, setBelow] = useState<{ step: string | undefined; button: HTMLElement }>();
  useEffect(() => {
    const button = anchor.current?.parentElement?.querySelector<HTMLElement>('[data-standing="next"]');
    if (!button || isAsking) return undefined;
    const watcher = new IntersectionObserver(
      (changes) => {
        const { isIntersecting, boundingClientRect } = changes.at(-1) as IntersectionObserverEntry;
        setBelow(!isIntersecting && boundingClientRect.top > 0 ? { step, button } : undefined);
      },
      // The fixed bars hide the foot of the page.
      { rootMargin: matchMedia('(width < 62rem)').matches ? '0px 0px -130px' : '0px 0px -30px' },
    );
    watcher.observe(button);
    return () => watcher.disconnect();
  }, [step, isAsking]);
  const button = !isAsking && below && below.step === step ? below.button : undefined;
  const go = (): void => {
    button?.closest('li')?.scrollIntoView({ block: 'center' });
    button?.focus({ preventScroll: true });
  };
  return (
    <div ref={anchor} className="next-pointer">
      {button && (
        <Button icon={ArrowDown} onClick={go}>
          <span className="truncate">
            {t('running.up-next', { step: words(button.querySelector('b')?.textContent ?? '') })}
          </span>
        </Button>
      )}
    </div>
  );
}
