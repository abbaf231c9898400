/** Every field of some JSON with its type, as in `cast[].name: string`. Keys that are amounts count as one. */
export function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value))
    return [...new Set([`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))])];
  if (value === null) return [`${path}: null`];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    fieldsOf(each, `${path}.${/^-?\d+$/.test(key) ? '#' : key}`),
  );
  return [...new Set([`${path}: object`, ...inner])];
}
