import './tile.css';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { nameInRulebook } from '../../engine/deleted-rows.ts';
import type { Recruit } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useFaceOf } from '../faces/use-face-of.ts';
import { Emblem } from '../ui/emblem.tsx';
import { Icon } from '../ui/icon.tsx';
import { useCellText, useJoined } from './sheet/blocks.tsx';
import { useSheetKit } from './sheet/use-sheet-kit.ts';

/** Enough of a sheet to tell who it is and how dangerous. */
export function SheetSummary({ of: { sheet, powers = [] } }: { readonly of: Recruit }): ReactNode {
  const t = useT();
  const cellText = useCellText();
  const joined = useJoined();
  const table = useTable();
  const { attributes, tagline, gear } = useSheetKit().layout(table, sheet);
  return (
    <>
      <p className="tile-numbers">
        {attributes.map(({ field, value }) => (
          <span key={field}>
            {t(`field.${field}.short`)} <b>{cellText(value)}</b>{' '}
          </span>
        ))}
      </p>
      <p className="muted small">{joined([...tagline, ...gear])}</p>
      {powers.length > 0 && (
        <p className="tile-powers small">
          <Icon of={Sparkles} size={14} />
          {joined(powers.map((id) => nameInRulebook(table.state, 'powers', id)))}
        </p>
      )}
    </>
  );
}

type Props = {
  readonly of: Recruit;
  /** Makes the whole tile a link. */
  readonly to?: string;
  readonly badge?: ReactNode;
  readonly children?: ReactNode;
};

export function Tile({ of, to, badge, children }: Props): ReactNode {
  const look = useFaceOf()(of);
  return (
    <li className="tile" data-colour={look.colour}>
      <Emblem of={look} size={46} />
      <div className="grow">
        <div className="row">
          <h3>{to ? <Link to={to}>{of.name}</Link> : of.name}</h3>
          {badge}
        </div>
        <SheetSummary of={of} />
        {children}
      </div>
    </li>
  );
}
