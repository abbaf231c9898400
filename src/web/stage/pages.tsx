import '../adventures/markdown.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
// Not `Markdown`, which shows a text's asterisks until its parser has come.
import { Formatted } from '../adventures/formatted.tsx';
import { useT } from '../app/language.tsx';
import { useKeys } from '../ui/use-keys.ts';

/** The pace of someone who reads aloud. */
const MS_PER_LETTER = 75;

/** In letters. It gets larger type. */
const SHORT = 200;

/** A text that is too long for its box is cut into pages, which turn by themselves, or by the arrow keys. */
export function Pages({ text }: { readonly text: string }): ReactNode {
  const t = useT();
  const columns = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const [turned, setTurned] = useState(0);
  const page = ((turned % count) + count) % count;

  useLayoutEffect(() => {
    const box = columns.current;
    if (!box) return undefined;
    const measure = (): void => setCount(Math.max(1, Math.round(box.scrollWidth / (box.clientWidth || 1))));
    const [resizes, changes] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resizes.observe(box);
    changes.observe(box, { childList: true, subtree: true });
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }, []);

  useKeys(({ key }) => {
    if (count > 1 && (key === 'ArrowRight' || key === 'ArrowLeft'))
      setTurned(turned + (key === 'ArrowRight' ? 1 : -1));
  });
  useEffect(() => {
    if (count === 1) return undefined;
    const timer = setTimeout(() => setTurned(turned + 1), (text.length / (count - 0.5)) * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [count, turned, text]);

  return (
    <div className="stage-pages" data-short={text.length < SHORT}>
      <div className="stage-page">
        <div ref={columns} style={{ transform: `translateX(${-100 * page}%)` }}>
          <div className="markdown">
            <Formatted text={text} under={2} />
          </div>
        </div>
      </div>
      {count > 1 && <p className="stage-aside">{t('stage.page', { at: page + 1, of: count })}</p>}
    </div>
  );
}
