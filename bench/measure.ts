export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** In milliseconds of processor time, the garbage collector's threads included. Other programs disturb that least. */
export function timed<Result>(work: () => Result): { readonly ms: number; readonly result: Result } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, result };
}

export const figure = (value: number, digits = 3): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

export function heading(text: string): void {
  console.log(`\n${text}`);
}

export function line(
  label: string,
  result: string,
  target?: { readonly text: string; readonly met: boolean },
): void {
  const verdict = target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : '';
  console.log(`  ${label.padEnd(30)}${result.padEnd(46)}${verdict}`.trimEnd());
}
