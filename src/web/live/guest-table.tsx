import { type ReactNode, useEffect, useState } from 'react';
import { listOf, nameOf, words } from '../../engine/text.ts';
import type { Connection } from '../../table/connection.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { TableShell } from '../app/table-shell.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { connect } from './api.ts';

type Props = { readonly token: string };

function GuestTable({ token, menu }: Props & { readonly menu?: ReactNode }): ReactNode {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const opened = connect({ token });
    // oxlint-disable-next-line react/set-state-in-effect -- the connection lives exactly as long as this effect
    setConnection(opened);
    return () => opened.close();
  }, [token]);
  return connection ? <TableShell connection={connection} menu={menu} /> : <Loading />;
}

function SeatMenu(): ReactNode {
  const t = useT();
  const { view, state } = useTable();
  if (view.seat.role === 'gm') return null;
  const { name, characters } = view.seat;
  const own = state.cast.filter(({ id }) => characters.includes(id));
  if (own.length === 0) return <Notice>{t('live.no-characters')}</Notice>;
  return <p>{t('live.seated', { name: words(name), names: listOf(own.map(nameOf)) })}</p>;
}

export function PlayerTable({ token }: Props): ReactNode {
  return <GuestTable token={token} menu={<SeatMenu />} />;
}

/** The Play screen with nothing to tap, in letters for across the room. */
export function TvTable({ token }: Props): ReactNode {
  return (
    <div className="tv">
      <GuestTable token={token} />
    </div>
  );
}
