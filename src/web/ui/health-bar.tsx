import './pieces.css';
import type { ReactNode } from 'react';
import type { Gauge } from '../../engine/display.ts';

/** Health drains towards a mark where the character goes down. The hatched part beyond it ends in death. */
export function HealthBar({
  gauge: { value, min, max },
}: {
  readonly gauge: Omit<Gauge, 'label'>;
}): ReactNode {
  const share = (amount: number): string =>
    `${Math.min(1, Math.max(0, (amount - min) / (max - min || 1))) * 100}%`;
  const tone = value * 2 > max ? 'good' : value * 4 > max ? 'warn' : 'bad';
  return (
    <span className="health-bar" data-tone={tone} aria-hidden>
      <span className="health-left" style={{ width: share(value) }} />
      {min < 0 && <span className="health-margin" style={{ width: share(0) }} />}
    </span>
  );
}
