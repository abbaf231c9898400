import type { Game } from '../engine/game.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';

/**
 * The path to the first value that a campaign can't hold. What `after` shares with the sound state `before` isn't
 * checked again: tables, boards and adventures are most of a state, and few actions touch them.
 */
export function outOfBounds(game: Game, before: State, after: State): PropertyKey[] | undefined {
  const { shape } = schemasOf(game).state;
  for (const field of Object.keys({ ...before, ...after }) as (keyof State)[]) {
    if (after[field] === before[field]) continue;
    const schema = shape[field];
    if (!schema) return [field];
    const [issue] = schema.safeParse(after[field]).error?.issues ?? [];
    if (issue) return [field, ...issue.path];
  }
  return undefined;
}
