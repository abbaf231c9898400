import './charts.css';
import type { ReactNode } from 'react';
import { percent } from '../../text/chances/percent.ts';
import { useTranslator } from '../app/language.tsx';

export type Bar = { readonly value: number; readonly share: number; readonly tone?: 'good' | 'bad' };

type Props = {
  /** Says in words what the chart shows. */
  readonly label: string;
  readonly axis: string;
  /** From the lowest value up. */
  readonly bars: readonly Bar[];
  /** Each bar gets one place, however far apart their values are. */
  readonly evenly?: boolean;
  /** A dashed line across, at this share. */
  readonly mark?: number;
};

const PLOT = { left: 40, right: 316, top: 8, bottom: 104 };
const MOST_BARS = 48;
const MOST_TICKS = 9;

/** A bar for every value, or for every few where there are too many to draw. */
function binned(bars: readonly Bar[]): Bar[] {
  const lowest = bars[0]?.value ?? 0;
  const span = (bars.at(-1)?.value ?? 0) - lowest + 1;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const inside = bars.filter(({ value }) => Math.floor((value - lowest) / width) === index);
    const share = inside.reduce((sum, bar) => sum + bar.share, 0);
    return { value: lowest + index * width, share, tone: inside[0]?.tone };
  });
}

const ceilingFor = (share: number): number =>
  [0.02, 0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8].find((top) => top >= share) ?? 1;

export function BarChart({ label, axis, bars, evenly = false, mark }: Props): ReactNode {
  const t = useTranslator();
  const shown = evenly ? bars : binned(bars);
  const top = ceilingFor(Math.max(mark ?? 0, ...shown.map(({ share }) => share)));
  const slot = Math.min(46, (PLOT.right - PLOT.left) / shown.length);
  const tickEvery = Math.ceil(shown.length / MOST_TICKS);
  const y = (share: number): number => PLOT.bottom - (share / top) * (PLOT.bottom - PLOT.top);
  return (
    <figure className="chart" aria-label={label}>
      <svg viewBox="0 0 320 122" aria-hidden>
        {[0, top / 2, top].map((share) => (
          <g key={share}>
            <line className="chart-grid" x1={PLOT.left} x2={PLOT.right} y1={y(share)} y2={y(share)} />
            <text x={PLOT.left - 5} y={y(share) + 3.5} textAnchor="end">
              {percent(t, share)}
            </text>
          </g>
        ))}
        {shown.map(({ value, share, tone }, index) => {
          const height = share > 0 ? Math.max(1, PLOT.bottom - y(share)) : 0;
          const x = PLOT.left + index * slot;
          return (
            <g key={value}>
              <rect
                data-fill={tone ?? 'plain'}
                x={x + slot * 0.1}
                y={PLOT.bottom - height}
                width={slot * 0.8}
                height={height}
                rx={1.5}
              />
              {index % tickEvery === 0 && (
                <text x={x + slot / 2} y={PLOT.bottom + 14} textAnchor="middle">
                  {t.number(value)}
                </text>
              )}
            </g>
          );
        })}
        {mark !== undefined && (
          <line className="chart-mark" x1={PLOT.left} x2={PLOT.right} y1={y(mark)} y2={y(mark)} />
        )}
      </svg>
      <figcaption>{axis}</figcaption>
    </figure>
  );
}

/** A share as a small bar, for beside its figure. */
export function Meter({ share, tone }: Omit<Bar, 'value'>): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <span data-fill={tone ?? 'plain'} style={{ width: `${share * 100}%` }} />
    </span>
  );
}
