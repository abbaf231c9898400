import { LIMITS } from './limits.ts';
import { shortened } from './shorten.ts';

const NUMBERED = /^(.+) ([1-9]\d{0,2})$/s;

/** With room for a space and four digits. */
const stemOf = (kind: string): string => shortened(kind, LIMITS.name - 5);

/** The numbers of those of a kind. One with the bare name is the first. */
function numbersOf(kind: string, names: readonly string[]): number[] {
  const stem = stemOf(kind);
  return names.flatMap((name) => {
    const [, start, number] = NUMBERED.exec(name) ?? [];
    return name === kind ? 1 : start === stem ? Number(number) : [];
  });
}

/** Rat 1, or Rat 2 and Rat 3, have been counted. Agent 47 is just called that. */
function isCounted(kind: string, names: readonly string[]): boolean {
  const numbers = numbersOf(kind, names);
  return names.includes(`${stemOf(kind)} 1`) || numbers.some((number) => numbers.includes(number - 1));
}

/** "Rat" for Rat 2 among other rats, and otherwise the name itself. */
export function kindOf(name: string, names: readonly string[]): string {
  const [, kind] = NUMBERED.exec(name) ?? [];
  return kind !== undefined && isCounted(kind, names) ? kind : name;
}

/** The 2 of Rat 2. */
export const numberIn = (name: string): string | undefined => NUMBERED.exec(name)?.[2];

/** The Rat of Rat 2, whether or not there are others. */
export const nameBeforeNumber = (name: string): string => NUMBERED.exec(name)?.[1] ?? name;

function numbered(kind: string, after: number, count: number, taken: readonly string[]): string[] {
  const names: string[] = [];
  for (let number = after + 1; names.length < count; number++) {
    const name = `${stemOf(kind)} ${number}`;
    if (!taken.includes(name)) names.push(name);
  }
  return names;
}

/**
 * Free names for `count` newcomers. Rats are numbered on from the highest there is, and one alone keeps a name that
 * is free. `given` are the names that came in the same file or command, which are nobody's count.
 */
export function freeNames(
  name: string,
  count: number,
  taken: readonly string[],
  given: readonly string[] = [],
): string[] {
  const highest = (kind: string): number => Math.max(0, ...numbersOf(kind, taken));
  const isFree = !taken.includes(name);
  if (isCounted(name, isFree && count === 1 ? taken.filter((other) => !given.includes(other)) : taken))
    return numbered(name, highest(name), count, taken);
  if (isFree && count === 1) return [name];
  // Another Rat 1 is one more rat, and not "Rat 1 2".
  const [, kind] = NUMBERED.exec(name) ?? [];
  if (kind !== undefined && (!isFree || isCounted(kind, taken)))
    return numbered(kind, highest(kind), count, taken);
  return numbered(name, isFree ? 0 : 1, count, taken);
}

/** As `freeNames`, for one alone. */
export const freeName = (name: string, taken: readonly string[], given?: readonly string[]): string =>
  freeNames(name, 1, taken, given)[0] ?? name;
