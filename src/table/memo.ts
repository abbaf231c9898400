/** What has been worked out from an object that never changes, kept for as long as that object is. */
export class Memo<Source extends object, Key, Result> {
  private readonly known = new WeakMap<Source, Map<Key, Result>>();

  of(source: Source, key: Key, work: () => Result): Result {
    const results = this.known.get(source) ?? new Map<Key, Result>();
    const result = results.get(key) ?? work();
    this.known.set(source, results.set(key, result));
    return result;
  }
}
