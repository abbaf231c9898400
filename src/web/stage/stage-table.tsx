import { type ReactNode, use, useCallback, useMemo } from 'react';
import type { Connection, HomeKind } from '../../table/connection.ts';
import { findHomes } from '../app/homes.ts';
import { Closed, TableShell } from '../app/table-shell.tsx';
import { useConnection } from '../app/use-connection.ts';
import { connect } from '../live/api.ts';
import { Loading } from '../ui/notice.tsx';
import { Stage } from './stage.tsx';

function StageTable({ open }: { readonly open: () => Connection }): ReactNode {
  const connection = useConnection(open);
  if (!connection) return <Loading />;
  return <TableShell connection={connection} frame={(online) => <Stage online={online} />} />;
}

/** The stage on a TV's own browser, by the TV's link. */
export function TvStage({ token }: { readonly token: string }): ReactNode {
  return <StageTable open={useCallback(() => connect({ token }), [token])} />;
}

/** The stage in a second window of the GM's browser. */
export function StageWindow({ kind, id }: { readonly kind: HomeKind; readonly id: string }): ReactNode {
  const home = use(findHomes())[kind];
  const open = useMemo(() => home && (() => home.watch(id)), [home, id]);
  return open ? <StageTable open={open} /> : <Closed reason="app.no-server" />;
}
