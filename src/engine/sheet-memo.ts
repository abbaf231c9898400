// What follows from a sheet is asked for dozens of times in an attack, and a `WeakMap` was a tenth of its cost. So it is
// kept on the sheet itself, in a property that copying, comparing and JSON all pass over.

const MEMO = Symbol('memo');

const onFrozen = new WeakMap<object, SheetMemo>();

const boxOn = (sheet: { readonly [MEMO]?: SheetMemo }): SheetMemo | undefined =>
  sheet[MEMO] ?? onFrozen.get(sheet);

/** A sheet is of one game, and only that game's one function for derived values uses this. */
export class SheetMemo {
  /** Private, so that freezing a state deeply doesn't reach it. */
  #memo: unknown;

  static on(sheet: object): unknown {
    const box = boxOn(sheet);
    return box === undefined ? undefined : box.#memo;
  }

  static keep<Memo>(sheet: object, memo: Memo): Memo {
    const box = boxOn(sheet) ?? new SheetMemo();
    if (!Reflect.defineProperty(sheet, MEMO, { value: box })) onFrozen.set(sheet, box);
    box.#memo = memo;
    return memo;
  }
}
