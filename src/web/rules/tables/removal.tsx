import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { isSharedTable } from '../../../engine/shared-tables.ts';
import type { Row } from '../../../engine/state.ts';
import { rowName } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { adventuresWith, carriersOf, lossesFrom } from './carriers.ts';

/** Who and what uses a row. */
export function Losses({ table, row }: { readonly table: string; readonly row: Row }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const losses = useMemo(() => lossesFrom(game, state, table, [row]), [game, state, table, row]);
  return (
    losses.length > 0 && (
      <p data-carriers>
        <b>{t(rowName(table, row))}.</b> {losses.map((loss) => t(loss)).join(' ')}
      </p>
    )
  );
}

type Props = {
  readonly table: string;
  readonly rows: readonly Row[];
  readonly label: string;
  readonly icon: LucideIcon;
  readonly variant?: 'danger';
  /** Gets what there is to tell afterwards. */
  readonly onRemove: (news: string | undefined) => void;
};

/** Takes rows out of a table. A condition, a power or an item that is in use, and any row of an adventure's, is asked about first. */
export function RemoveButton({ table, rows, label, onRemove, ...look }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [asking, setAsking] = useState(false);
  const tap = (): void => {
    const isInUse = isSharedTable(table)
      ? lossesFrom(game, state, table, rows).length > 0
      : adventuresWith(game, state, table, rows);
    if (isInUse) return setAsking(true);
    const names = carriersOf(game, state, table, rows);
    onRemove(names && t('rules.table.left-with', { names }));
  };
  const confirm = (): void => {
    setAsking(false);
    onRemove(undefined);
  };
  return (
    <>
      <Button {...look} onClick={tap}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={t('rules.table.in-use')}
          action={label}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          {rows.map((row) => (
            <Losses key={row.id} table={table} row={row} />
          ))}
        </Confirm>
      )}
    </>
  );
}
