// For a handful of items, these are several times quicker than `sort` and `splice`.

/** Puts `newcomer` into a sorted queue, behind all that it isn't ahead of. */
export function enqueue<T>(queue: T[], newcomer: T, isAhead: (one: T, other: T) => boolean): void {
  let place = queue.push(newcomer) - 1;
  for (; place > 0 && isAhead(newcomer, queue[place - 1] as T); place--) queue[place] = queue[place - 1] as T;
  queue[place] = newcomer;
}

export function insertAt<T>(queue: T[], at: number, newcomer: T): void {
  for (let place = queue.push(newcomer) - 1; place > at; place--) queue[place] = queue[place - 1] as T;
  queue[at] = newcomer;
}
