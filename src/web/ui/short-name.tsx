import type { ReactNode } from 'react';
import { nameBeforeNumber, numberIn } from '../../engine/names.ts';

/** A name on one line. Where it is cut short it keeps its number, which is what tells two rats apart. */
export function ShortName({ name }: { readonly name: string }): ReactNode {
  const number = numberIn(name);
  return (
    <span className="short-name">
      <span className="truncate">{nameBeforeNumber(name)}</span>
      {number && <span>{` ${number}`}</span>}
    </span>
  );
}
