import { z } from 'zod';
import { defaultOptions, type Game } from '../engine/game.ts';
import { identifier } from '../engine/schema-parts.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Row, State } from '../engine/state.ts';
import { changedRows, rowChanges, rowChangesSchema } from './row-changes.ts';

const changesSchema = z.strictObject({
  tables: z.record(identifier, rowChangesSchema),
  options: z.record(identifier, z.string()),
});

type Changes = z.infer<typeof changesSchema>;

/** The parts of a state that begin as ours. */
export type Defaults = Pick<State, 'options'> & { readonly tables: Readonly<Record<string, readonly Row[]>> };

/** A state as it is stored: with the group's changes to our tables and options, so that a correction reaches them. */
export type StoredState = Omit<State, keyof Changes> & { readonly changes: Changes };

/** Only its game knows the rest, which `wholeState` checks. */
export const storedStateSchema = z.looseObject({
  game: identifier,
  changes: changesSchema,
}) as z.ZodType as z.ZodType<StoredState>;

const defaultsOf = (game: Game): Defaults => ({ tables: game.tables, options: defaultOptions(game) });

/** What is unchanged since `before` keeps its stored form, even where our defaults have come to agree with it. */
export function changesTo(
  ours: Defaults,
  theirs: Defaults,
  before?: Defaults & { readonly changes: Changes },
): Changes {
  const tables = Object.entries(theirs.tables).flatMap(([table, rows]) => {
    const isUntouched = rows === before?.tables[table];
    const changes = isUntouched ? before.changes.tables[table] : rowChanges(ours.tables[table] ?? [], rows);
    return changes && Object.keys(changes).length > 0 ? [[table, changes] as const] : [];
  });
  const options = Object.entries(theirs.options).filter(([id, choice]) =>
    choice === before?.options[id] ? id in before.changes.options : choice !== ours.options[id],
  );
  return { tables: Object.fromEntries(tables), options: Object.fromEntries(options) };
}

/** One state, as the rules see it and as it is stored. */
export type BothForms = { readonly whole: State; readonly stored: StoredState };

export function storedForm(game: Game, state: State, before?: BothForms): StoredState {
  const { game: id, tables, options, ...rest } = state;
  const earlier = before && { ...before.whole, changes: before.stored.changes };
  // In the schema's order, so that a file that is imported and exported again has the same bytes.
  return { game: id, changes: changesTo(defaultsOf(game), { tables, options }, earlier), ...rest };
}

/** Our tables and options with a group's changes, unchecked. */
export function changedDefaults(game: Game, changes: Changes): Record<keyof Changes, object> {
  const ours = defaultsOf(game);
  const tables = Object.entries(changes.tables).map(
    ([table, rows]) => [table, changedRows(ours.tables[table] ?? [], rows)] as const,
  );
  return {
    tables: { ...ours.tables, ...Object.fromEntries(tables) },
    options: { ...ours.options, ...changes.options },
  };
}

/** The whole state that a stored one stands for. Throws a `ZodError` unless it is one. */
export function wholeState(game: Game, stored: StoredState): State {
  const { changes, ...rest } = storedStateSchema.parse(stored);
  return schemasOf(game).state.parse({ ...rest, ...changedDefaults(game, changes) });
}
