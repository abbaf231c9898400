type Fields = Readonly<Record<string, unknown>>;

/** As JSON sees them: the order of fields doesn't count, and neither does one that is `undefined`. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => same((one as Fields)[key], (other as Fields)[key]));
}

/** A field given as `undefined` means "leave it", which a plain spread would not. */
export const given = <T extends object>(changes: Partial<T> = {}): Partial<T> =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<T>;

/** With changes laid over it: a field of `undefined` stays as it is, and one of `null` goes. */
export const withChanges = <T extends object>(before: T, changes: object): T =>
  Object.fromEntries(
    Object.entries({ ...before, ...given(changes) }).filter(([, value]) => value !== null),
  ) as T;
