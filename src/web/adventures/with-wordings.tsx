import type { ComponentType, ReactNode } from 'react';
import type { Wordings } from '../../engine/text.ts';
import { Messages } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';

/** For the top of a part of a screen whose messages are fetched with it, and not in the first load. */
export function withWordings<Props extends object>(
  wordings: Wordings,
  Part: ComponentType<Props>,
): ComponentType<Props> {
  return function Worded(props: Props): ReactNode {
    return (
      <Messages game={useTable().game} more={wordings}>
        <Part {...props} />
      </Messages>
    );
  };
}
