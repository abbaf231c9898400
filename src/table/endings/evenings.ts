import type { Signs } from '../../engine/endings/signs.ts';
import type { LogEntry } from '../view.ts';
import { isQuiet } from './latest.ts';
import { figureIn, findSign, isLongPause } from './reading.ts';

/** Where the latest evening's entries begin, if these reach that far. A pause with no play after it ends nothing. */
export function eveningStart(signs: Signs, entries: readonly LogEntry[]): number | undefined {
  let hasPlay = false;
  for (const [at, entry] of [...entries.entries()].toReversed()) {
    if (findSign(signs, entry, 'evening-ends')) return at + 1;
    const next = entries[at + 1];
    if (hasPlay && next && isLongPause(Date.parse(entry.at), Date.parse(next.at))) return at + 1;
    hasPlay ||= !isQuiet(signs, entry);
  }
  return undefined;
}

/** It has a `number` if the GM ended it. */
type Stretch = { readonly began: number; number?: number; readonly entries: LogEntry[] };

/** A whole log, cut at long pauses and at the evenings' ends. Points that are spent after an end still belong to it. */
export function byEvening(signs: Signs, entries: readonly LogEntry[]): Stretch[] {
  const evenings: Stretch[] = [];
  let last = -Infinity;
  for (const entry of entries) {
    // A damaged entry has lost its time.
    const at = Date.parse(entry.at) || last;
    const end = findSign(signs, entry, 'evening-ends');
    let evening = evenings.at(-1);
    const hasEnded = evening?.number !== undefined;
    // An evening may be ended the morning after.
    const isNew = hasEnded ? isLongPause(last, at) || !isQuiet(signs, entry) : isLongPause(last, at) && !end;
    if (!evening || isNew) evenings.push((evening = { began: at, entries: [] }));
    evening.entries.push(entry);
    if (end) evening.number = figureIn(end, 'number');
    last = at;
  }
  return evenings;
}
