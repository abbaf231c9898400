import type { ReactNode } from 'react';
import type { Recruit } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { BelongingsList } from './belongings-list.tsx';

type Props = {
  readonly of: Recruit;
  /** What is written about their belongings, and not counted. */
  readonly children: readonly ReactNode[];
};

/** On a sheet. Whoever holds the character can change it there. */
export function BelongingsBlock({ of, children }: Props): ReactNode {
  const t = useT();
  const { state, view } = useTable();
  const owner = state.cast.find((each) => each === of && holds(view.seat, each.id));
  if (!owner && !of.cash && !of.items?.length && children.length === 0) return null;
  return (
    <section className="panel stack" aria-label={t('goods.title')}>
      <h3 className="block-text-title">{t('goods.title')}</h3>
      <BelongingsList of={of} owner={owner} />
      {children}
    </section>
  );
}
