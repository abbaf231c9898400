import { useEffect, useEffectEvent, useState } from 'react';
import { readKnown, recentlyKnown } from '../../table/endings/reading.ts';
import type { LogEntry } from '../../table/view.ts';
import { useTable } from '../app/table-context.ts';

/**
 * What the table knows of the log, back to where it `isEnough`, as it was when `key` last changed. There is none while
 * pages are on their way, and only the latest entries if they can't be had.
 */
export function useKnownLog(
  key: string | number,
  isEnough: (entries: readonly LogEntry[]) => boolean,
): readonly LogEntry[] | undefined {
  const { view, connection } = useTable();
  const [read, setRead] = useState<{ key: string | number; entries: readonly LogEntry[] }>();
  const fetch = useEffectEvent(() =>
    readKnown(view, (upTo) => connection.page(upTo), isEnough).catch(() => recentlyKnown(view)),
  );
  useEffect(() => {
    let isWanted = true;
    void fetch().then((entries) => isWanted && setRead({ key, entries }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return read?.key === key ? read.entries : undefined;
}
