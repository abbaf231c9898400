import './belongings.css';
import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { Stepper } from '../ui/stepper.tsx';

type Props = {
  readonly label: string;
  readonly value: number | undefined;
  readonly placeholder?: number;
  readonly onChange: (value: number | undefined) => void;
};

/** A sum of money, with room for a large one. */
export function AmountField({ onChange, ...stepper }: Props): ReactNode {
  return (
    <div className="goods-amount" data-field="cash">
      <Stepper
        {...stepper}
        min={0}
        max={LIMITS.money}
        onChange={onChange}
        onClear={() => onChange(undefined)}
      />
    </div>
  );
}
