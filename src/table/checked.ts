import type { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Command } from '../engine/perform.ts';
import { refuse } from '../engine/refusal.ts';
import { rowFields } from '../engine/schema-parts.ts';
import { schemasOf } from '../engine/schemas.ts';
import { badCell } from '../engine/set-table.ts';
import { shortened } from '../engine/shorten.ts';
import { type MessageKey, rowName, say, type Text, words } from '../engine/text.ts';
import { asStored } from './advance.ts';

type Given = { readonly do: string; readonly [field: string]: unknown };

/** What is wrong with a `set-table`, if it is in one of a row's columns. */
function cellProblem(game: Game, given: Given, { path, message }: z.core.$ZodIssue): Text | undefined {
  const [field, at, column] = path;
  if (given.do !== 'set-table' || field !== 'rows' || typeof column !== 'string' || column in rowFields)
    return undefined;
  const table = String(given['table']);
  const { id, name } = (given['rows'] as Record<string, unknown>[])[Number(at)] ?? {};
  const ours = name === undefined ? game.tables[table]?.find((row) => row.id === id) : undefined;
  const [called = `#${Number(at) + 1}`] = [name, id].filter((each) => typeof each === 'string');
  const reason = message.startsWith('problem.') ? (message as MessageKey) : 'problem.bad-cell';
  return badCell(table, ours ? rowName(table, ours) : words(shortened(called, LIMITS.name)), {
    column,
    reason,
  });
}

/** A command from outside as the rules take it. One that doesn't fit its schema is refused. */
export function checked(game: Game, given: Given): Command {
  const { data, error } = schemasOf(game).command.safeParse(given);
  if (data) return asStored(data);
  const [issue] = error.issues;
  return refuse(
    (issue && cellProblem(game, given, issue)) ??
      say('refusal.bad-command', { field: words(issue?.path.join(' › ') || given.do) }),
  );
}
