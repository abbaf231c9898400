import './number-cell.css';
import type { ComponentProps, ReactNode } from 'react';
import { Stepper } from '../../ui/stepper.tsx';

type Props = ComponentProps<typeof Stepper> & { readonly stepping?: boolean };

/** A number in a row that already shows what it is, so that only screen readers get the label. */
export function NumberCell({ stepping = false, ...stepper }: Props): ReactNode {
  return (
    <div className="number-cell" data-stepping={stepping}>
      <Stepper {...stepper} />
    </div>
  );
}
