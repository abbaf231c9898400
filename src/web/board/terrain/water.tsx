import { type ReactNode, useId } from 'react';
import type { Board, Line } from '../../../engine/board/types.ts';
import { Pattern } from './layers.tsx';
import { areasPath } from './paths.ts';
import { CALM_TILE, CURRENT_TILE } from './tiles.ts';

function spanOf(area: Line, axis: 0 | 1): number {
  const values = area.map((point) => point[axis]);
  return Math.max(...values) - Math.min(...values);
}

const runsDown = (area: Line): boolean => spanOf(area, 1) > spanOf(area, 0);

type WaterProps = {
  readonly water: Board['water'];
  readonly weight: number;
  /** What lies over the shore, such as a bridge. */
  readonly children: ReactNode;
};

/** Every shore is drawn before any water, so that stretches which touch are one. */
export function Water({ water, weight, children }: WaterProps): ReactNode {
  const id = useId();
  if (water.length === 0) return children;
  const all = areasPath(water.map(({ area }) => area));
  const currents = water.filter(({ current }) => current).map(({ area }) => area);
  const flows = [
    { turn: 0, d: areasPath(currents.filter((area) => !runsDown(area))) },
    { turn: 90, d: areasPath(currents.filter(runsDown)) },
  ];
  return (
    <>
      <Pattern id={id} tile={CALM_TILE} scale={weight} />
      <path className="terrain-shore" d={all} strokeWidth={0.7 * weight} />
      {children}
      <path className="terrain-waterline" d={all} strokeWidth={0.16 * weight} />
      <path className="terrain-calm" d={all} />
      <path
        d={areasPath(water.filter(({ current }) => !current).map(({ area }) => area))}
        fill={`url(#${id})`}
      />
      {flows.map(({ turn, d }) => (
        <g key={turn}>
          <Pattern id={id + turn} tile={CURRENT_TILE} scale={weight} turn={turn} />
          <path className="terrain-current" d={d} />
          <path d={d} fill={`url(#${id}${turn})`} />
        </g>
      ))}
    </>
  );
}
