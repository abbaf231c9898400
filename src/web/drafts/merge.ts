import { same } from '../../engine/same.ts';

type Fields = Readonly<Record<string, unknown>>;
type List = readonly unknown[];

/** Told the outermost first of the fields around a value that both sides changed. */
type OnClash = (path: readonly string[]) => void;

const isList = (value: unknown): value is List => Array.isArray(value);

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !isList(value);

const keysOf = (...all: Fields[]): string[] => [...new Set(all.flatMap((each) => Object.keys(each)))];

/** What both sides started from in something that both added, such as a skill that was at level 0. */
const blankOf = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !value || same(value, [])));

function mergeFields(base: Fields, mine: Fields, theirs: Fields, path: string[], onClash: OnClash): Fields {
  const entries = keysOf(theirs, mine).map((key): [string, unknown] => [
    key,
    mergeAt(base[key], mine[key], theirs[key], [...path, key], onClash),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Each item under what tells it from its neighbours. Namesakes are counted off, and a grid's line goes by its heading. */
function byIdentity(list: List): Fields {
  const seen = new Map<string, number>();
  const entries = list.map((item): [string, unknown] => {
    const mark = isList(item)
      ? item[0]
      : isFields(item)
        ? (item['id'] ?? item['name'] ?? item['kind'])
        : item;
    const name = JSON.stringify([mark]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    // A line's cells go by their place.
    return [`${name}${seen.get(name)}`, isList(item) ? Object.fromEntries(item.entries()) : item];
  });
  return Object.fromEntries(entries);
}

/** The order of `lead`, with what only `other` has after whatever it follows there. */
function interleave(lead: readonly string[], other: readonly string[]): string[] {
  const order = [...lead];
  let at = 0;
  for (const key of other) {
    const found = order.indexOf(key);
    if (found >= 0) at = found + 1;
    else {
      while (at < order.length && !other.includes(order[at] ?? '')) at++;
      order.splice(at++, 0, key);
    }
  }
  return order;
}

function mergeLists(base: List, mine: List, theirs: List, path: string[], onClash: OnClash): List {
  const [was, own, now] = [byIdentity(base), byIdentity(mine), byIdentity(theirs)];
  const merged = mergeFields(was, own, now, path, onClash);
  const reordered = !same(
    keysOf(was).filter((key) => key in own),
    keysOf(own).filter((key) => key in was),
  );
  const order = reordered ? interleave(keysOf(own), keysOf(now)) : interleave(keysOf(now), keysOf(own));
  const isGrid = [...mine, ...theirs].some(isList);
  return order
    .filter((key) => key in merged)
    .map((key) => merged[key])
    .map((item) => (isGrid && isFields(item) ? Object.values(item) : item));
}

const linesOf = (text: unknown): string[] => (typeof text === 'string' && text ? text.split('\n') : []);

const PASSAGES = new Set(['notes', 'ownNotes', 'background']);

/** What is earned and spent, so that both sides' changes count. */
const isTally = (path: readonly string[]): boolean =>
  ['points', 'experience', 'cash'].includes(path.at(-1) ?? '') ||
  (path.at(-1) === 'count' && path.at(-3) === 'items');

function mergeAt(base: unknown, mine: unknown, theirs: unknown, path: string[], onClash: OnClash): unknown {
  if (same(base, mine)) return theirs;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (isFields(mine) && isFields(theirs))
    return mergeFields(isFields(base) ? base : blankOf(mine), mine, theirs, path, onClash);
  if (isList(mine) && isList(theirs))
    return mergeLists(isList(base) ? base : [], mine, theirs, path, onClash);
  if (typeof mine === 'string' && typeof theirs === 'string') {
    const isPassage =
      PASSAGES.has(path.at(-1) ?? '') || [base, mine, theirs].some((text) => linesOf(text).length > 1);
    if (isPassage) return mergeLists(linesOf(base), linesOf(mine), linesOf(theirs), path, onClash).join('\n');
  }
  if (typeof mine === 'number' && typeof theirs === 'number' && isTally(path))
    return Math.max(0, mine + theirs - Number(base ?? 0));
  onClash(path);
  return mine;
}

export type Merged<T> = { readonly value: T; readonly clashes: readonly (readonly string[])[] };

/**
 * My changes to `base`, laid over what it has since become. Lists merge by item, and passages by line, so a line that
 * both rewrote comes twice. Points and money take both changes. Where both changed another figure or word, mine is
 * taken and its place is among the clashes.
 */
export function merge<T>(base: T, mine: T, theirs: T): Merged<T> {
  const clashes: (readonly string[])[] = [];
  return { value: mergeAt(base, mine, theirs, [], (path) => clashes.push(path)) as T, clashes };
}
