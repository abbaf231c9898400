import { isHero } from '../engine/state.ts';
import { isDamaged } from './entry.ts';
import { Memo } from './memo.ts';
import type { Entry, Story } from './record.ts';
import { censorEvents } from './secrets.ts';
import { sightOf } from './sight.ts';

// Players number and page the log by the entries that are told to them, so that secret ones leave no gap.

export const PAGE = 20;

/** A longer run of secret entries than this makes a player's page short. */
const MOST_SEARCHED = 1000;

const verdicts = new Memo<Story, null, boolean>();

/** Whether any player may read anything of it. */
export const isTold = (story: Story): boolean =>
  verdicts.of(story, null, () => {
    const { secret, events, cast } = story;
    const party = { role: 'player', name: '', characters: cast.filter(isHero).map(({ id }) => id) } as const;
    return !secret && censorEvents(events, sightOf(party, cast, { foeHealth: 'nothing' })).length > 0;
  });

export const toldBy = (entry: Entry | undefined): number => entry?.told ?? entry?.number ?? 0;

export const withCounts = (entry: Entry, previous: Entry | undefined): Entry => ({
  ...entry,
  told: toldBy(previous) + Number(isTold(entry)),
  ...(entry.auto && { streak: (previous?.streak ?? 0) + 1 }),
});

/** Those of these entries that are on the players' page that ends at `upTo`. */
export const toldPage = (entries: readonly Entry[], upTo: number): Entry[] =>
  entries.filter((entry) => toldBy(entry) > upTo - PAGE && toldBy(entry) <= upTo && isTold(entry));

/** The latest of these entries: enough for the GM's page and for the players'. */
export const latestOf = (entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => toldBy(entry) >= toldBy(entries.at(-1)) - PAGE).slice(-MOST_SEARCHED);

/** A damaged entry has lost its count, and tells players nothing. */
function recounted(entries: readonly Entry[]): Entry[] {
  let told: number | undefined;
  return entries.map((entry) => {
    if (isDamaged(entry)) return { ...entry, told };
    told = toldBy(entry);
    return entry;
  });
}

/** Reads backwards from entry `last` until it has passed the start of the players' page that ends at `upTo`. */
export async function readBack(
  read: (from: number, to: number) => Promise<Entry[]>,
  last: number,
  upTo?: number,
): Promise<Entry[]> {
  let entries: Entry[] = [];
  for (let to = last; to > 0 && last - to < MOST_SEARCHED; to -= PAGE + 1) {
    entries = recounted([...(await read(to - PAGE, to)), ...entries]);
    if (entries[0] && toldBy(entries[0]) <= (upTo ?? toldBy(entries.at(-1))) - PAGE) break;
  }
  return entries;
}
