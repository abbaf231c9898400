import { journalled } from '../../table/entry.ts';
import type { Story } from '../../table/record.ts';
import { changesTo, type Defaults } from '../../table/stored-state.ts';
import { displacedSkills } from '../later-skills.ts';
import { RELEASE_1_DEFAULTS } from './release-1-defaults.ts';

/** Nobody has checked what is in it. */
export type Unchecked = Readonly<Record<string, unknown>>;

/** It leaves what it is given unchanged, and may throw if that is not what its version stored. */
type Step = (old: Unchecked) => Unchecked;

/** How one format version becomes the next. A journal's patches follow from what `state` does to each of its states. */
export type Migration = Readonly<Record<'state' | 'entry' | 'pending', readonly Step[]>>;

const changesByTables = new WeakMap<object, object>();

/** A group that had made a skill of its own doesn't get ours beside it. */
function withoutDisplaced(changes: Readonly<Record<string, object>>, { tables }: Defaults): object {
  const removed = displacedSkills(tables).map((id) => [id, { removed: true }] as const);
  return removed.length > 0
    ? { ...changes, skills: { ...changes['skills'], ...Object.fromEntries(removed) } }
    : changes;
}

function keepOnlyChanges({ tables, options, ...rest }: Unchecked): Unchecked {
  const ours: Defaults = RELEASE_1_DEFAULTS[rest['game'] as keyof typeof RELEASE_1_DEFAULTS];
  const theirs = { tables, options } as Defaults;
  // A journal's states share their tables until one is edited.
  const rows = changesByTables.get(theirs.tables) ?? withoutDisplaced(changesTo(ours, theirs).tables, theirs);
  changesByTables.set(theirs.tables, rows);
  return { ...rest, changes: { ...changesTo(ours, { ...theirs, tables: {} }), tables: rows } };
}

const dropWholeTables: Step = (old) => ({ ...old, action: journalled(old['action'] as Story['action']) });

/** The first turns version 1 into 2, and so on. Until a version is released, new fields are further steps of its own. */
export const MIGRATIONS: readonly Migration[] = [
  { state: [keepOnlyChanges], entry: [dropWholeTables], pending: [] },
];

/** One part of a campaign of this version in today's shape, still unchecked. */
export function migrated(part: keyof Migration, old: unknown, migrations: readonly Migration[]): Unchecked {
  return migrations.flatMap((each) => each[part]).reduce((value, step) => step(value), old as Unchecked);
}

export const migrationsFrom = (version: number): readonly Migration[] => MIGRATIONS.slice(version - 1);
