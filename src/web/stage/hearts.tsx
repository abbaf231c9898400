import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { HEARTS } from './health.ts';

const HALF = 'M12 22C5 16.5 1.5 12.6 1.5 8.2A5.7 5.7 0 0 1 12 5.2';
const WHOLE = `${HALF}A5.7 5.7 0 0 1 22.5 8.2C22.5 12.6 19 16.5 12 22Z`;

export function Hearts({ left }: { readonly left: number }): ReactNode {
  const t = useT();
  return (
    <svg className="stage-hearts" viewBox={`0 0 ${HEARTS * 25} 24`} data-hearts={left}>
      <title>{t('stage.hearts', { left, of: HEARTS })}</title>
      {Array.from({ length: HEARTS }, (_, at) => (
        <g key={at} transform={`translate(${at * 25})`}>
          <path d={WHOLE} />
          {left > at && <path d={left >= at + 1 ? WHOLE : HALF} data-full />}
        </g>
      ))}
    </svg>
  );
}
