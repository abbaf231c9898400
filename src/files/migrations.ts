import type { State } from '../engine/state.ts';
import { say } from '../engine/text.ts';
import { entryOf, patched } from '../table/journal.ts';
import { type Campaign, type Entry, FORMAT_VERSION, type Story } from '../table/record.ts';
import { reject } from './problem.ts';

/** How one format version becomes the next. Both functions get the old shape and leave it unchanged. */
export type Migration = {
  readonly state?: (old: State) => State;
  /** For each journal entry, and for the action that is waiting. */
  readonly story?: (old: Story) => Story;
};

/** The first turns version 1 into 2, and so on: add one whenever `FORMAT_VERSION` rises. */
const MIGRATIONS: readonly Migration[] = [];

export function requireKnownVersion(version: number, newest: number = FORMAT_VERSION): void {
  if (version > newest) reject(say('problem.newer-version', { version, newest }));
}

/** Patches are paths into a state, so they are made anew from the states that they led between. */
function repatch({ state, cursor, journal }: Campaign, upgrade: (old: State) => State): Entry[] {
  let before = journal.slice(0, cursor).reduceRight((later, { undo }) => patched(later, undo), state);
  return journal.map((entry) => {
    const after = patched(before, entry.redo);
    const { undo, redo } = entryOf(entry.number, entry, upgrade(before), upgrade(after));
    before = after;
    return { ...entry, undo, redo };
  });
}

function migrate(campaign: Campaign, { state, story }: Migration): Campaign {
  const { pending, cursor } = campaign;
  const journal = state ? repatch(campaign, state) : campaign.journal;
  return {
    state: state?.(campaign.state) ?? campaign.state,
    pending: pending && { ...pending, ...story?.(pending) },
    cursor,
    journal: journal.map((entry) => ({ ...entry, ...story?.(entry) })),
  };
}

/** A campaign stored in an earlier format version, in today's. A later version throws `BadInput`. */
export function upgradeCampaign(
  campaign: Campaign,
  version: number,
  migrations: readonly Migration[] = MIGRATIONS,
): Campaign {
  requireKnownVersion(version, migrations.length + 1);
  return migrations.slice(version - 1).reduce(migrate, campaign);
}
