import type { Pending, Waiting } from './record.ts';

const queues = new WeakMap<Pending, readonly Waiting[]>();

/** The waiting actions, in the order they began. */
export function queueOf(pending: Pending | null): readonly Waiting[] {
  if (!pending) return [];
  const { behind = [], ...first } = pending;
  const queue = queues.get(pending) ?? [first, ...behind];
  queues.set(pending, queue);
  return queue;
}

export const pendingOf = ([first, ...behind]: readonly Waiting[]): Pending | null =>
  first ? { ...first, ...(behind.length > 0 && { behind }) } : null;

export const idOf = ({ id }: Pick<Waiting, 'id'>): string => id ?? 'first';

export const isHeld = ({ questions }: Waiting): boolean => questions.length === 0;

/** The waiting action that undo would take back: the newest, unless something has been finished since it began. */
export function toUndo(queue: readonly Waiting[], cursor: number): Waiting | undefined {
  const newest = queue.at(-1);
  return (newest?.after ?? cursor) >= cursor ? newest : undefined;
}
