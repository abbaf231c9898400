import { useSyncExternalStore } from 'react';
import type { SeatingView } from '../../table/protocol.ts';
import { useTable } from '../app/table-context.ts';
import type { LiveLink } from './socket-connection.ts';

/** Who is at the table, if this is the GM of a campaign on a server and players have been invited. */
export function useSeating(): SeatingView | undefined {
  const { connection } = useTable();
  return useSyncExternalStore(
    connection.subscribe,
    () => (connection.current() as LiveLink).seating ?? undefined,
  );
}
