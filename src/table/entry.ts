import type { Game } from '../engine/game.ts';
import type { Action } from '../engine/hosts/table-host.ts';
import type { Command } from '../engine/perform.ts';
import { refuse } from '../engine/refusal.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';
import { difference } from './patch.ts';
import { type Entry, entrySchema, type Story } from './record.ts';
import type { Store } from './store.ts';
import type { StoredState } from './stored-state.ts';

/** A `set-table` is journalled without its rows, since the patches hold all that changed in them. */
export function journalled(action: Story['action']): Story['action'] {
  const { rows, ...command } = action.command;
  return command.do === 'set-table' && rows && !action.also
    ? { ...action, command: { ...command, edited: true } }
    : action;
}

/** An entry's action as it can be run today, given the state that it led to. */
export function actionOf(game: Game, { action }: Entry, after: State): Action {
  const current = (command: object): Command =>
    schemasOf(game).command.safeParse(command).data ?? refuse('refusal.old-command');
  const { edited, ...given } = action.command;
  const isAbridged = given.do === 'set-table' && edited;
  const command = isAbridged ? { ...given, rows: after.tables[String(given['table'])] } : action.command;
  return { ...action, command: current(command), also: action.also?.map(current) };
}

export const entryOf = (number: number, story: Story, before: StoredState, after: StoredState): Entry => ({
  number,
  at: new Date().toISOString(),
  ...story,
  action: journalled(story.action),
  redo: difference(before, after),
  undo: difference(after, before),
});

const DAMAGED = 'damaged';

export const isDamaged = ({ action }: Entry): boolean => action.command.do === DAMAGED;

/** What was stored under this number, or a line for the GM in its place. */
export function checkedEntry(stored: unknown, number: number): Entry {
  if (entrySchema.safeParse(stored).data?.number === number) return stored as Entry;
  return {
    number,
    at: new Date(0).toISOString(),
    action: { command: { do: DAMAGED }, answers: {} },
    author: null,
    secret: true,
    events: [{ key: 'event.damaged', tone: 'grave' }],
    cast: [],
    redo: null,
    undo: null,
  };
}

export const numbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** One entry for each number from `from` to `to`, whether or not the store has a sound one. */
export async function readEntries(store: Store, id: string, from: number, to: number): Promise<Entry[]> {
  const stored = await store.entries(id, from, to);
  return numbers(Math.max(1, from), to).map((number) => checkedEntry(stored.get(number), number));
}
