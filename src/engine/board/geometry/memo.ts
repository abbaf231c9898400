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
    for (let at = 0; at < length; at++) hash = Math.imul((hash >>> 15) ^ hash ^ ((figures[at] as number) * 1024), 0x9e_37_79_b1);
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

/** For a long list of which the first few nearly always do. Those are remembered, and the rest made when asked for. */
export class ListMemo<Item> {
  readonly #heads = new Memo<readonly Item[]>();
  readonly #kept: number;

  constructor(kept: number) {
    this.#kept = kept;
  }

  /** The first result that an item of the list gives. */
  firstOf<Result>(figures: readonly number[], list: () => Iterable<Item>, tryOut: (item: Item) => Result | undefined): Result | undefined {
    const head = this.#heads.recall(figures, () => {
      const items: Item[] = [];
      for (const item of list()) if (items.push(item) === this.#kept) break;
      return items;
    });
    for (const item of head) {
      const result = tryOut(item);
      if (result) return result;
    }
    let passed = 0;
    for (const item of head.length === this.#kept ? list() : []) {
      const result = passed++ < this.#kept ? undefined : tryOut(item);
      if (result) return result;
    }
    return undefined;
  }
}
