import type { ReactNode } from 'react';
import type { Milestone } from '../../../games/tristat/rules/mending.ts';

const WIDTH = 300;
const HEIGHT = 48;

type Props = {
  readonly course: readonly Milestone[];
  readonly maxHp: number;
  /** The minutes that the full width stands for, so that everyone's charts can be compared. */
  readonly span: number;
  readonly label: string;
};

/** HP over time, rising a step at each tick of healing. */
export function RecoveryChart({ course, maxHp, span, label }: Props): ReactNode {
  const floor = Math.min(0, course[0]?.hp ?? 0);
  const x = (minutes: number): number => (minutes / span) * WIDTH;
  const y = (hp: number): number => (HEIGHT * (maxHp - hp)) / (maxHp - floor);
  const steps = course.map(({ minutes, hp }, at) => (at === 0 ? `M0 ${y(hp)}` : `H${x(minutes)}V${y(hp)}`));
  const line = `${steps.join('')}H${WIDTH}`;
  const well = course.find(({ hp }) => hp === maxHp);
  return (
    <svg
      className="recovery-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <path className="recovery-area" d={`${line}V${HEIGHT}H0Z`} />
      {floor < 0 && <path className="recovery-zero" d={`M0 ${y(0)}H${WIDTH}`} />}
      <path className="recovery-line" d={line} />
      {well && <path className="recovery-well" d={`M${x(well.minutes)} 0V${HEIGHT}`} />}
    </svg>
  );
}
