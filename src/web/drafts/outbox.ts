import { same } from '../../engine/same.ts';
import { merge, type Merged } from './merge.ts';
import { keep, type Kept, keptAt } from './store.ts';

export function laidOver<T>(kept: Kept<T> | undefined, saved: T): Merged<T> {
  if (!kept) return { value: saved, clashes: [] };
  // Our own save coming back is nobody else's change.
  return merge(same(kept.sent, saved) ? saved : kept.base, kept.value, saved);
}

/** Lets the draft go if `send` succeeds, unless more was typed meanwhile. */
export async function saving<Result>(
  key: string,
  value: object,
  send: () => Promise<Result>,
): Promise<Result> {
  const before = keptAt(key);
  if (before) keep(key, { ...before, sent: value });
  let result: Result | undefined;
  try {
    return (result = await send());
  } finally {
    const after = keptAt(key);
    if (result && same(after?.value, before?.value)) keep(key, undefined);
    else if (after) keep(key, { base: result ? value : after.base, value: after.value });
  }
}

export type Destination<T> = {
  /** What the table has at this moment, unless it has been deleted. */
  saved(): T | undefined;
  send(value: T, saved: T): Promise<boolean>;
};

const onTheirWay = new Map<string, Promise<boolean>>();

/**
 * Sends a draft, and resolves to whether the table has it. One save follows another and takes what is typed by then,
 * so none is refused for being behind the one before, whether or not its form is still open.
 */
export function sendDraft<T extends object>(key: string, to: Destination<T>): Promise<boolean> {
  async function send(): Promise<boolean> {
    const saved = to.saved();
    if (!saved) return true;
    const { value } = laidOver(keptAt<T>(key), saved);
    return same(value, saved) || saving(key, value, () => to.send(value, saved));
  }
  const earlier = onTheirWay.get(key);
  const sent = (earlier ? earlier.then((isTaken) => isTaken && send()) : send()).finally(() => {
    if (onTheirWay.get(key) === sent) onTheirWay.delete(key);
  });
  onTheirWay.set(key, sent);
  return sent;
}

/** What saves each open form that saves itself. */
export const selfSavers = new Set<() => void>();

/** Resolves once all that is typed in such forms has been answered. */
export async function allSent(): Promise<void> {
  for (const save of selfSavers) save();
  await Promise.allSettled(onTheirWay.values());
}
