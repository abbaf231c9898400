import './pieces.css';
import { memo, type ReactNode } from 'react';
import type { Gauge } from '../../engine/display.ts';
import { same } from '../../engine/same.ts';

const percent = (share: number): string => `${Math.min(1, Math.max(0, share)) * 100}%`;

/** As full as its figure says, and empty at 0. Harm beyond that is hatched in from the other end, up to death. */
export const HealthBar = memo(function HealthBar({
  gauge: { value, min, max },
}: {
  readonly gauge: Pick<Gauge, 'value' | 'min' | 'max'>;
}): ReactNode {
  const tone = value * 2 > max ? 'good' : value * 4 > max ? 'warn' : 'bad';
  return (
    <span className="health-bar" data-tone={tone} aria-hidden>
      <span className="health-left" style={{ width: percent(value / (max || 1)) }} />
      {value < 0 && <span className="health-beyond" style={{ width: percent(value / (min || value)) }} />}
    </span>
  );
}, same);
