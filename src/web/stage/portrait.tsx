import type { ReactNode } from 'react';
import type { Face } from '../../engine/faces.ts';
import { Emblem } from '../ui/emblem.tsx';

/** A face, as large as the style `--face` says. */
export function Portrait({ of, children }: { readonly of: Face; readonly children?: ReactNode }): ReactNode {
  return (
    <span className="stage-portrait" data-colour={of.colour}>
      <Emblem of={of} size="100%" />
      {children}
    </span>
  );
}
