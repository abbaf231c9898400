// Many TVs run Chromium 94, which lacks these. The stage shares most of its code with the rest of the app.

type Test = (item: unknown, at: number, all: unknown[]) => unknown;

function findLastIndex(this: unknown[], test: Test): number {
  let at = this.length - 1;
  while (at >= 0 && !test(this[at], at, this)) at--;
  return at;
}

/** Makes a method that changes its array into one that gives a changed copy. */
const onCopy = <Args extends unknown[]>(change: (copy: unknown[], ...args: Args) => unknown) =>
  function (this: unknown[], ...args: Args): unknown[] {
    const copy = [...this];
    change(copy, ...args);
    return copy;
  };

function supply(owner: object, methods: object): void {
  for (const [name, value] of Object.entries<unknown>(methods as Record<string, unknown>))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Array.prototype, {
  findLastIndex,
  findLast(this: unknown[], test: Test) {
    return this[findLastIndex.call(this, test)];
  },
  // oxlint-disable-next-line unicorn/no-array-sort -- it sorts a copy
  toSorted: onCopy((copy, order?: (one: unknown, other: unknown) => number) => copy.sort(order)),
  // oxlint-disable-next-line unicorn/no-array-reverse -- as above
  toReversed: onCopy((copy) => copy.reverse()),
  toSpliced: onCopy((copy, ...args: [number, number]) => copy.splice(...args)),
  with: onCopy((copy, at: number, value: unknown) => copy.splice(at, 1, value)),
});

supply(AbortSignal, {
  timeout(milliseconds: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  },
});
