import { type ReactNode, use, useEffect, useState } from 'react';
import type { Connection, Home, HomeKind } from '../../table/connection.ts';
import { Loading } from '../ui/notice.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { findHomes } from './homes.ts';
import { Closed, TableShell } from './table-shell.tsx';

function OpenCampaign({ home, id }: { readonly home: Home; readonly id: string }): ReactNode {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const opened = home.open(id);
    // oxlint-disable-next-line react/set-state-in-effect -- the connection lives exactly as long as this effect
    setConnection(opened);
    return () => opened.close();
  }, [home, id]);
  return (
    <ErrorBoundary rescue={{ home, id }}>
      {connection ? <TableShell connection={connection} home={home} /> : <Loading />}
    </ErrorBoundary>
  );
}

export function GmTable({ kind, id }: { readonly kind: HomeKind; readonly id: string }): ReactNode {
  const home = use(findHomes())[kind];
  return home ? <OpenCampaign home={home} id={id} /> : <Closed reason="app.no-server" />;
}
