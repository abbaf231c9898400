import { type ReactNode, useCallback } from 'react';
import { listOf, nameOf, words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { TableShell } from '../app/table-shell.tsx';
import { useConnection } from '../app/use-connection.ts';
import { Loading, Notice } from '../ui/notice.tsx';
import { connect } from './api.ts';

function SeatMenu(): ReactNode {
  const t = useT();
  const { view, state } = useTable();
  if (view.seat.role === 'gm') return null;
  const { name, characters } = view.seat;
  const own = state.cast.filter(({ id }) => characters.includes(id));
  if (own.length === 0) return <Notice>{t('live.no-characters')}</Notice>;
  return <p>{t('live.seated', { name: words(name), names: listOf(own.map(nameOf)) })}</p>;
}

export function PlayerTable({ token }: { readonly token: string }): ReactNode {
  const connection = useConnection(useCallback(() => connect({ token }), [token]));
  return connection ? <TableShell connection={connection} menu={<SeatMenu />} /> : <Loading />;
}
