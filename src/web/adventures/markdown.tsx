import { lazy, type ReactNode, Suspense } from 'react';
import './markdown.css';

const Formatted = lazy(async () => ({ default: (await import('./formatted.tsx')).Formatted }));

type Props = {
  readonly text: string;
  /** The level of the page's heading above it. Its own headings come next below that. */
  readonly under?: number;
};

/** A user's Markdown. It takes its size and colour from its place, and is plain text until the parser has come. */
export function Markdown({ text, under = 2 }: Props): ReactNode {
  return (
    <div className="markdown">
      <Suspense fallback={<p>{text}</p>}>
        <Formatted text={text} under={under} />
      </Suspense>
    </div>
  );
}
