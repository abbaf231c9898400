import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { State } from '../../engine/state.ts';
import { checkedEntry } from '../../table/entry.ts';
import { finishable, gameOf, versionOf } from '../../table/opened.ts';
import { type Entry, type Head, headSchema } from '../../table/record.ts';
import { wholeState } from '../../table/stored-state.ts';
import { type Migration, migrated, migrationsFrom, type Unchecked } from './migrations.ts';

/** A campaign of any version that this release reads, seen in today's format and found sound. Nothing is written. */
export type Inspected = {
  readonly game: Game;
  /** As it is stored. */
  readonly stored: Unchecked;
  readonly migrations: readonly Migration[];
  readonly head: Head;
  readonly state: State;
};

export class Damaged extends Refusal {
  /** Where, such as `state › clock`. */
  readonly part: string;

  constructor(path: readonly PropertyKey[]) {
    super({ reason: 'refusal.damaged-campaign' });
    this.part = path.map(String).join(' › ');
  }
}

/** For work on what nobody has checked, where an error of any kind means damage. */
export function unlessDamaged<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function within<T>(path: readonly string[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const stray = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    throw new Damaged([...path, ...(issue?.path ?? []), ...stray]);
  }
}

/** A state can fit its schema and still name someone who isn't there. */
function tryToShow({ display }: Game, state: State): void {
  display.scene(state);
  display.sceneOffers(state);
  for (const character of state.cast) {
    display.card(state, character);
    display.offers(state, character);
  }
}

/** Takes a record or the head of a file. Throws a `Refusal` if it is missing, damaged or of a later version. */
export async function inspect(record: unknown, steps?: readonly Migration[]): Promise<Inspected> {
  if (record === undefined) refuse('refusal.no-such-campaign');
  const game = await gameOf(record);
  const stored = record as Unchecked;
  const migrations = steps ?? migrationsFrom(versionOf(stored));
  const today = {
    state: within(['state'], () => migrated('state', stored['state'], migrations)),
    pending: stored['pending'] && unlessDamaged(() => migrated('pending', stored['pending'], migrations)),
    cursor: stored['cursor'],
  };
  const head = within([], () => headSchema.parse(today));
  const state = within(['state'], () => wholeState(game, head.state));
  within(['state'], () => tryToShow(game, state));
  return { game, stored, migrations, state, head: { ...head, pending: finishable(game, head.pending) } };
}

/** The entry in today's shape, or a line in its place. Its patches are still against the stored version's state. */
export const inspectEntry = (stored: unknown, number: number, migrations: readonly Migration[]): Entry =>
  checkedEntry(
    unlessDamaged(() => migrated('entry', stored, migrations)),
    number,
  );
