import { useTable } from '../app/table-context.ts';
import { useDraft } from './use-draft.ts';

/**
 * What this browser remembers of a seat's habits in a campaign. It is no part of the state, so no other seat gets it and
 * undo leaves it alone.
 */
export function useRemembered<T extends object>(name: string, blank: T): [T, (changes: Partial<T>) => void] {
  const { value, change } = useDraft(`${name}/${useTable().view.seat.role}`, blank);
  return [value, change];
}
