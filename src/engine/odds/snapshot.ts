/** The parts of a state that rules change in place. */
export type Changeable = { readonly cast: readonly { readonly status: object }[]; readonly scene: object };

type Fields = Record<string, unknown>;

/** An object as it was. A list has no `keys`. */
type Noted = {
  readonly object: object;
  readonly keys?: readonly string[];
  readonly values: readonly unknown[];
};

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function requirePlain(value: unknown): void {
  if (typeof value === 'function' || value instanceof Map || value instanceof Set)
    throw new TypeError('Only plain data may go into a stretch or come out of it');
}

function isUnchanged({ object, keys, values }: Noted): boolean {
  if (!keys)
    return (
      (object as unknown[]).length === values.length &&
      values.every((item, at) => item === (object as unknown[])[at])
    );
  let at = 0;
  for (const key in object) if ((object as Fields)[key] !== values[at] || key !== keys[at++]) return false;
  return at === keys.length;
}

function restore({ object, keys, values }: Noted): void {
  if (!keys) return void (object as unknown[]).splice(0, Infinity, ...values);
  const fields = object as Fields;
  // Fields are deleted from the last, which keeps both their order and the object quick.
  const present = Object.keys(fields);
  const firstOdd = present.findIndex((key, at) => key !== keys[at]);
  if (firstOdd >= 0) for (const key of present.slice(firstOdd).toReversed()) delete fields[key];
  keys.forEach((key, at) => {
    if (fields[key] !== values[at] || firstOdd >= 0 || at >= present.length) fields[key] = values[at];
  });
}

/** All that a function could change, given a state and some other data. */
export class Snapshot {
  private readonly noted: Noted[] = [];
  private readonly numbers = new Map<object, number>();

  /** What is `opaque` is known by its identity, and isn't looked into. */
  constructor(state: Changeable, data: readonly unknown[], opaque: readonly object[]) {
    for (const object of opaque) this.numbers.set(object, this.numbers.size);
    // As in `fork`: whatever else a state or a character holds is replaced whole.
    for (const object of [state, state.cast, ...state.cast]) this.note(object);
    for (const { status } of state.cast) this.noteDeeply(status);
    this.noteDeeply(state.scene);
    for (const value of data) this.noteDeeply(value);
  }

  /** Puts everything back as it was. Two calls give the same text only after the same changes, with the same `result`. */
  rewind(result: unknown): string {
    const changed = this.noted.filter((noted) => !isUnchanged(noted));
    const created: object[] = [];
    let text = this.describe(result, created);
    for (const noted of changed)
      text += `#${this.numbers.get(noted.object)}${this.contents(noted.object, created, noted)}`;
    for (const noted of changed) restore(noted);
    return text;
  }

  private note(object: object): readonly unknown[] {
    const noted = Array.isArray(object)
      ? { object, keys: undefined, values: object.slice() }
      : { object, keys: Object.keys(object), values: Object.values(object) };
    this.noted.push(noted);
    this.numbers.set(object, this.numbers.size);
    return noted.values;
  }

  private noteDeeply(value: unknown): void {
    if (isObject(value) && this.numbers.has(value)) return;
    requirePlain(value);
    if (isObject(value)) for (const inner of this.note(value)) this.noteDeeply(inner);
  }

  /** An object that has been met is given by its number, since it matters which values are one and the same. */
  private describe(value: unknown, created: object[]): string {
    if (typeof value === 'string') return `"${value.length}"${value}`;
    if (isObject(value) && this.numbers.has(value)) return `#${this.numbers.get(value)}`;
    requirePlain(value);
    if (!isObject(value)) return String(value);
    if (created.includes(value)) return `+${created.indexOf(value)}`;
    created.push(value);
    return this.contents(value, created);
  }

  /** Without the fields that are as they were `before`. */
  private contents(object: object, created: object[], before?: Noted): string {
    if (Array.isArray(object)) return `[${object.map((item) => this.describe(item, created)).join()}]`;
    let text = '{';
    let at = 0;
    for (const key in object) {
      const value = (object as Fields)[key];
      const same = key === before?.keys?.[at] && value === before.values[at];
      if (!same) text += `${at}"${key.length}"${key}:${this.describe(value, created)},`;
      at++;
    }
    return `${text}${at}}`;
  }
}
