/** A copy with one key set, or without it: a sheet is JSON, and holds no `undefined`. */
export function withKey<T extends object>(record: T, key: keyof T, value: T[keyof T] | undefined): T {
  const changed = { ...record, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}
