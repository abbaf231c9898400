import { type ReactNode, useLayoutEffect, useRef } from 'react';

const STEP = 0.94;
const SMALLEST = 0.2;

type Props = { readonly className: string; readonly children: ReactNode };

/** A box whose size is set from outside. What is in it shrinks, and wraps anew, until all of it shows. */
export function Fit({ className, children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current;
    const wrapper = outer?.firstElementChild;
    const content = wrapper?.firstElementChild;
    if (!outer || !wrapper || !(content instanceof HTMLElement)) return undefined;
    const fit = (): void => {
      for (let zoom = 1; zoom > SMALLEST; zoom *= STEP) {
        content.style.setProperty('zoom', String(zoom));
        // Browsers differ on what a zoomed element's own size is, so its wrapper is measured.
        if (wrapper.clientHeight <= outer.clientHeight) return;
      }
    };
    const [resizes, changes] = [new ResizeObserver(fit), new MutationObserver(fit)];
    resizes.observe(outer);
    changes.observe(content, { childList: true, subtree: true, characterData: true });
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, []);
  return (
    <div ref={box} className={`stage-fit ${className}`}>
      <div>
        <div>{children}</div>
      </div>
    </div>
  );
}
