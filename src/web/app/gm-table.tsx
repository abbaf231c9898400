import { type ReactNode, use, useCallback } from 'react';
import type { Home, HomeKind } from '../../table/connection.ts';
import { Loading } from '../ui/notice.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { findHomes } from './homes.ts';
import { Closed, TableShell } from './table-shell.tsx';
import { useConnection } from './use-connection.ts';

function OpenCampaign({ home, id }: { readonly home: Home; readonly id: string }): ReactNode {
  const connection = useConnection(useCallback(() => home.open(id), [home, id]));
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
