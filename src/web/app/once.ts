/** Remembers each result by its key. React's `use` needs the same promise on every render. */
export function once<Key extends string, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const loaded = new Map<Key, Promise<T>>();
  return (key) => {
    const result = loaded.get(key) ?? load(key);
    loaded.set(key, result);
    return result;
  };
}
