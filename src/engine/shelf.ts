import { refuse } from './refusal.ts';
import { say } from './text.ts';

export function appended<T>(shelf: readonly T[], item: T, limit: number): T[] {
  if (shelf.length >= limit) refuse(say('refusal.shelf-full', { limit }));
  return [...shelf, item];
}

/** In place of the one with the same `key`, or else last. */
export const withSaved = <T>(shelf: readonly T[], item: T, key: keyof T, limit = Infinity): T[] =>
  shelf.some((old) => old[key] === item[key])
    ? shelf.map((old) => (old[key] === item[key] ? item : old))
    : appended(shelf, item, limit);
