import './tile.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Recruit } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Emblem } from '../ui/emblem.tsx';
import { lookOf } from './recruits.ts';
import { useCellText, useJoined } from './sheet/blocks.tsx';
import { useSheetKit } from './sheet/use-sheet-kit.ts';

/** Enough of a sheet to tell who it is and how dangerous. */
export function SheetSummary({ sheet }: Pick<Recruit, 'sheet'>): ReactNode {
  const t = useT();
  const cellText = useCellText();
  const joined = useJoined();
  const { attributes, tagline, gear } = useSheetKit().layout(useTable(), sheet);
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
  const look = lookOf(of);
  return (
    <li className="tile" data-colour={look.colour}>
      <Emblem of={look} size={46} />
      <div className="grow">
        <div className="row">
          <h3>{to ? <Link to={to}>{of.name}</Link> : of.name}</h3>
          {badge}
        </div>
        <SheetSummary sheet={of.sheet} />
        {children}
      </div>
    </li>
  );
}
