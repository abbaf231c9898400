import { use, useEffect, useState, useSyncExternalStore } from 'react';
import { same } from '../../engine/same.ts';
import { TableContext } from '../app/table-context.ts';
import type { Merged } from './merge.ts';
import { laidOver, saving } from './outbox.ts';
import { draftKey, drafts, keep, type Kept, keptAt } from './store.ts';

export type Draft<T> = Merged<T> & {
  readonly key: string;
  /** Whether the value differs from what is saved. */
  readonly unsaved: boolean;
  /** Whether it was already there when the form opened. */
  readonly resumed: boolean;
  change(this: void, changes: Partial<T>): void;
  discard(this: void): void;
  /** Lets the draft go if `send` succeeds, unless more was typed meanwhile. */
  save<Result>(this: void, send: () => Promise<Result>): Promise<Result>;
};

/**
 * The values of a form, which `form` names within the campaign. What is typed outlives the form, a refusal and the
 * tab, and is laid over `saved` as that changes. The values must survive JSON.
 */
export function useDraft<T extends object>(form: string, saved: T): Draft<T> {
  const key = draftKey(use(TableContext)?.view.campaign ?? '', form);
  const latest = (): Kept<T> | undefined => keptAt(key);
  const kept = useSyncExternalStore(drafts.subscribe, latest);
  const { value, clashes } = laidOver(kept, saved);
  const unsaved = !same(value, saved);
  const [resumed, setResumed] = useState(unsaved);
  if (resumed && !unsaved) setResumed(false);
  const discard = (): void => keep(key, undefined);
  // A tab that closed before the table's answer leaves a draft of what is already saved.
  const isSpent = kept !== undefined && !unsaved;
  useEffect(() => {
    if (isSpent) keep(key, undefined);
  }, [isSpent, key]);

  function change(changes: Partial<T>): void {
    const now = latest();
    keep(key, { base: saved, value: { ...laidOver(now, saved).value, ...changes }, sent: now?.sent });
  }

  return { key, value, clashes, unsaved, resumed, change, discard, save: (send) => saving(key, value, send) };
}
