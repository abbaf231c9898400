import { useEffect, useState } from 'react';
import type { Connection } from '../../table/connection.ts';

/** A connection that is open while the component is there, and until `open` is another function. */
export function useConnection(open: () => Connection): Connection | undefined {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const opened = open();
    // oxlint-disable-next-line react/set-state-in-effect -- the connection lives exactly as long as this effect
    setConnection(opened);
    return () => opened.close();
  }, [open]);
  return connection;
}
