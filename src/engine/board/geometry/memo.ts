const SLOT_BITS = 15;

/**
 * Remembers what was worked out from a few figures, since a simulation comes to the same spots in fight after fight.
 * Each question has one slot, and takes it from whichever had it.
 */
export class Memo<Value> {
  #keys: Float64Array | undefined;
  #values: (Value | undefined)[] = [];

  /** The figures are all that the answer depends on, and there are as many each time. */
  recall(figures: readonly number[], work: () => Value): Value {
    const { length } = figures;
    const keys = this.#keys ?? this.#setUp(length);
    let hash = 0;
    for (let at = 0; at < length; at++)
      hash = Math.imul((hash >>> 15) ^ hash ^ ((figures[at] as number) * 1024), 0x9e_37_79_b1);
    const slot = hash >>> (32 - SLOT_BITS);
    let alike = 0;
    while (alike < length && keys[slot * length + alike] === figures[alike]) alike++;
    if (alike === length) return this.#values[slot] as Value;
    const value = work();
    keys.set(figures, slot * length);
    return (this.#values[slot] = value);
  }

  #setUp(length: number): Float64Array {
    this.#values = Array.from({ length: 2 ** SLOT_BITS }, () => undefined);
    return (this.#keys = new Float64Array(length * 2 ** SLOT_BITS).fill(NaN));
  }
}

/** For a long list of which the first few nearly always do. It is remembered as far as anyone has read it. */
export class ListMemo<Item> {
  readonly #heads = new Memo<{ readonly items: Item[]; isWhole: boolean }>();

  /** The first result that an item of the list gives. */
  firstOf<Result>(
    figures: readonly number[],
    list: () => Iterable<Item>,
    attempt: (item: Item) => Result | undefined,
  ): Result | undefined {
    const head = this.#heads.recall(figures, () => ({ items: [], isWhole: false }));
    for (const item of head.items) {
      const result = attempt(item);
      if (result) return result;
    }
    if (head.isWhole) return undefined;
    let read = 0;
    for (const item of list()) {
      if (read++ < head.items.length) continue;
      head.items.push(item);
      const result = attempt(item);
      if (result) return result;
    }
    head.isWhole = true;
    return undefined;
  }
}
