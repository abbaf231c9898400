import { type ReactNode, useState } from 'react';
import { isHero } from '../../../engine/state.ts';
import { duration } from '../../../engine/text.ts';
import { careAtHand } from '../../../games/tristat/display/care.ts';
import { type Care, forecast, type Milestone, PLAIN_REST } from '../../../games/tristat/rules/mending.ts';
import { isDead } from '../../../games/tristat/rules/status.ts';
import { statsOf } from '../../../games/tristat/stats.ts';
import type { Fighter, TriStat } from '../../../games/tristat/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ChipPicker } from '../../ui/chips.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { RecoveryChart } from './recovery-chart.tsx';
import { WoundQueue } from './wound-queue.tsx';

const PLANS = ['at-hand', 'resting', 'nursed', 'active'] as const;
type Plan = (typeof PLANS)[number];

const CARE: Readonly<Record<Exclude<Plan, 'at-hand'>, Care>> = {
  resting: PLAIN_REST,
  nursed: { resting: true, nursed: true },
  active: { resting: false, nursed: false },
};

/** The time axis ends on a multiple of this, so that its middle is a whole hour. */
const AXIS_STEP = 4 * 60;

type PatientProps = {
  readonly who: Fighter;
  readonly nursed: boolean;
  readonly course: readonly Milestone[];
  readonly span: number;
};

function Patient({ who, nursed, course, span }: PatientProps): ReactNode {
  const t = useT();
  const { state } = useTable<TriStat>();
  const { maxHp } = statsOf(state, who);
  const awake = course.find(({ hp }) => hp >= 0);
  const well = course.find(({ hp }) => hp === maxHp);
  const outlook = [
    nursed && t('recovery.nursed'),
    awake && awake.minutes > 0 && t('recovery.awake', { time: duration(awake.minutes) }),
    well ? t('recovery.well', { time: duration(well.minutes) }) : t('recovery.never'),
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <li className="patient" data-colour={who.colour} data-patient={who.name}>
      <div className="patient-head">
        <Emblem of={who} size={26} />
        <b className="truncate">{who.name}</b>
        <span className="grow small">{outlook}</span>
      </div>
      <RecoveryChart course={course} maxHp={maxHp} span={span} label={outlook} />
      <div className="recovery-axis" aria-hidden>
        <span>{t('recovery.now')}</span>
        <span>{t('recovery.hours', { hours: span / 120 })}</span>
        <span>{t('recovery.hours', { hours: span / 60 })}</span>
      </div>
      <WoundQueue who={who} />
    </li>
  );
}

/** When each hurt hero will be well, at first under the care that letting time pass would give. */
export function RecoveryPanel(): ReactNode {
  const t = useT();
  const { state } = useTable<TriStat>();
  const [plan, setPlan] = useState<Plan>('at-hand');
  const patients = state.cast
    .filter((who) => isHero(who) && who.status.wounds.length > 0 && !isDead(state, who))
    .map((who) => {
      const care = plan === 'at-hand' ? careAtHand(state, who) : CARE[plan];
      return { who, nursed: care.nursed, course: forecast(state, who, care) };
    });
  if (patients.length === 0) return null;
  const longest = Math.max(...patients.map(({ course }) => course.at(-1)?.minutes ?? 0));
  const span = (Math.floor(longest / AXIS_STEP) + 1) * AXIS_STEP;
  return (
    <section className="panel stack recovery-panel">
      <h2>{t('recovery.title')}</h2>
      <ChipPicker
        label={t('recovery.plan')}
        options={PLANS.map((id) => ({ id, label: t(`recovery.plan.${id}`) }))}
        value={plan}
        onChange={setPlan}
      />
      <ul className="stack">
        {patients.map((patient) => (
          <Patient key={patient.who.id} {...patient} span={span} />
        ))}
      </ul>
    </section>
  );
}
