import './conditions.css';
import type { ReactNode } from 'react';
import type { HowLong } from '../../engine/conditions/put-on.ts';
import { LIMITS } from '../../engine/limits.ts';
import { useT } from '../app/language.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Stepper } from '../ui/stepper.tsx';

const STARTS = {
  usual: {},
  rounds: { rounds: 2 },
  minutes: { minutes: 10 },
  untilRemoved: { untilRemoved: true },
} as const satisfies Record<string, HowLong>;

const MOST = { rounds: LIMITS.rounds, minutes: LIMITS.hours * 60 };

const TIMED = ['rounds', 'minutes'] as const;
const OWN = [...TIMED, 'untilRemoved'] as const;

type Props = {
  readonly value: HowLong;
  /** Whether it can be left to the condition's row. */
  readonly hasUsual?: boolean;
  /** For a table's row, which has rounds, minutes or neither: what it means to have neither. */
  readonly otherwise?: string;
  /** A row stars a figure that is a stand-in. */
  readonly labelOf?: (unit: 'rounds' | 'minutes') => string;
  readonly onChange: (value: HowLong) => void;
};

export function HowLongField({ value, hasUsual = false, otherwise, labelOf, onChange }: Props): ReactNode {
  const t = useT();
  const own = otherwise ? TIMED : OWN;
  const maySayNothing = hasUsual || otherwise !== undefined;
  const kind = own.find((each) => value[each]) ?? (maySayNothing ? 'usual' : 'untilRemoved');
  const kinds = maySayNothing ? (['usual', ...own] as const) : own;
  return (
    <div className="row how-long">
      <ChipPicker
        label={t('bearer.how-long')}
        options={kinds.map((id) => ({
          id,
          label: (id === 'usual' && otherwise) || t(`bearer.how-long.${id}`),
        }))}
        value={kind}
        onChange={(picked) => picked !== kind && onChange(STARTS[picked])}
      />
      {(kind === 'rounds' || kind === 'minutes') && (
        <Stepper
          key={kind}
          label={labelOf?.(kind) ?? t(`bearer.how-long.${kind}`)}
          value={value[kind]}
          min={1}
          max={MOST[kind]}
          onChange={(amount) => onChange({ [kind]: amount })}
        />
      )}
    </div>
  );
}
