import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { Display } from '../../engine/display.ts';
import type { Told } from '../../table/view.ts';
import { sums, usePreference } from '../app/preferences.ts';
import { useTable } from '../app/table-context.ts';
import { Sentence } from './action-sentence.tsx';
import { Events } from './events.tsx';
import type { Waiver } from './explain.tsx';

type Props = { readonly told: Told; readonly waiver?: Waiver };

const Folded = memo(function Folded({ told, waiver, retell }: Props & Pick<Display, 'retell'>): ReactNode {
  const always = usePreference(sums) === 'always';
  const [tapped, setTapped] = useState<{ open: boolean; always: boolean }>();
  const open =
    tapped?.always === always ? tapped.open : always && told.events.some((event) => event.sums?.length);
  const sentence = <Sentence told={told} retell={retell} />;
  if (!told.events.some((event) => event.rule ?? event.sums?.length))
    return <div className="told">{sentence}</div>;
  return (
    <>
      <button
        type="button"
        className="told"
        aria-expanded={open}
        onClick={() => setTapped({ open: !open, always })}
      >
        {sentence}
        <ChevronDown size={16} aria-hidden />
      </button>
      {open && <Events told={told} waiver={waiver} />}
    </>
  );
});

/** An action's sentence, which opens to each step of it with its sums and rules. Closed, those are not drawn. */
export function ToldAction(props: Props): ReactNode {
  return <Folded {...props} retell={useTable().game.display.retell} />;
}
