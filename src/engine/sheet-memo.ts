// What follows from a sheet is asked for dozens of times in an attack, and a `WeakMap` was a tenth of its cost. So it is
// kept in a private field on the sheet itself, which copying, comparing, freezing and JSON all pass over.

/** A constructor that returns an object has its subclass's fields put on that object. */
// oxlint-disable-next-line typescript/no-extraneous-class
class Lender {
  constructor(sheet: object) {
    return sheet;
  }
}

const onFrozen = new WeakMap<object, unknown>();

/** A sheet is of one game, and only that game's one function for derived values uses this. */
export class SheetMemo extends Lender {
  #memo: unknown;

  static on(sheet: object): unknown {
    return #memo in sheet ? sheet.#memo : onFrozen.get(sheet);
  }

  static keep<Memo>(sheet: object, memo: Memo): Memo {
    if (#memo in sheet) sheet.#memo = memo;
    else if (Object.isExtensible(sheet)) new SheetMemo(sheet).#memo = memo;
    else onFrozen.set(sheet, memo);
    return memo;
  }
}
