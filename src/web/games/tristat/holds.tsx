import { Link2, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { characterOf } from '../../../engine/cast.ts';
import type { Fighter, TriStat } from '../../../games/tristat/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Emblem } from '../../ui/emblem.tsx';

function End({ who }: { readonly who: Fighter }): ReactNode {
  return (
    <span className="hold-end">
      <Emblem of={who} size={26} />
      <b className="truncate">{who.name}</b>
    </span>
  );
}

/** Each hold as a link from the holder to the held. */
export function Holds(): ReactNode {
  const t = useT();
  const { state } = useTable<TriStat>();
  const { holds } = state.scene;
  if (holds.length === 0) return null;
  return (
    <ul className="holds panel" aria-label={t('holds.title')}>
      {holds.map(({ holder, held, pinned }) => (
        <li key={`${holder}/${held}`} className="hold" data-pinned={pinned}>
          <End who={characterOf(state, holder)} />
          <span className="hold-link">
            {pinned ? <Lock size={14} aria-hidden /> : <Link2 size={16} aria-hidden />}
            {t(pinned ? 'holds.pins' : 'holds.holds')}
          </span>
          <End who={characterOf(state, held)} />
        </li>
      ))}
    </ul>
  );
}
