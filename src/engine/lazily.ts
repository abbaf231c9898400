/** An object whose fields are made when they are first read. */
export function lazily<T extends object>(makers: { readonly [Key in keyof T]: () => T[Key] }): Readonly<T> {
  const fields = {} as T;
  for (const key of Object.keys(makers) as (keyof T)[]) {
    let made: T[keyof T] | undefined;
    Object.defineProperty(fields, key, { enumerable: true, get: () => (made ??= makers[key]()) });
  }
  return fields;
}
