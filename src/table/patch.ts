// The package's own entry point can't be loaded by tsx, which takes a stray `index.ts` beside it instead.
import { applyOperation } from 'fast-json-patch/commonjs/core.js';
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import { unescapePathComponent } from 'fast-json-patch/commonjs/helpers.js';
import { THING_KINDS } from '../engine/board/editing.ts';
import type { Board } from '../engine/board/types.ts';
import type { Patch } from './record.ts';

type Container = Record<string, unknown>;

const idOrName = (item: { readonly id?: unknown; readonly name?: unknown } | null): unknown =>
  item?.id ?? item?.name;

/** Adds and removes whole items. Compared by place, taking the first off a shelf would rewrite all the others. */
function alignment<T>(
  list: string,
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => unknown,
): Patch {
  const [had, has] = [new Set(before.map((item) => keyOf(item))), new Set(after.map((item) => keyOf(item)))];
  const gone = before.flatMap((item, index) => (has.has(keyOf(item)) ? [] : index)).toReversed();
  const come = after.flatMap((value, index) => (had.has(keyOf(value)) ? [] : { value, index }));
  if (before.length - gone.length + come.length !== after.length) return [];
  return [
    ...gone.map((index) => ({ op: 'remove', path: `/${list}/${index}` }) as const),
    ...come.map(({ value, index }) => ({ op: 'add', path: `/${list}/${index}`, value }) as const),
  ];
}

/** What is drawn has no id, and is known by what it is. Another board's lists are replaced whole. */
function redrawing(before: Board | undefined, after: Board | undefined): Patch {
  return THING_KINDS.flatMap((kind): Patch => {
    const [had, has] = [before?.[kind], after?.[kind]];
    if (!had || !has || had === has) return [];
    const moves = alignment<unknown>(`board/${kind}`, had, has, JSON.stringify);
    return moves.length > has.length ? [{ op: 'replace', path: `/board/${kind}`, value: has }] : moves;
  });
}

type Shelved = { readonly id: string; readonly scenes: readonly { readonly id: string }[] };

/** Scenes come, go and move whole. Compared by place, all that lie after them would be rewritten. */
function rearranging(before: readonly Shelved[] = [], after: readonly Shelved[] = []): Patch {
  return after.flatMap(({ id, scenes: has }, index): Patch => {
    const had = before[index]?.id === id ? before[index].scenes : has;
    const list = `adventures/${index}/scenes`;
    if (had === has || before.length !== after.length) return [];
    if (had.length !== has.length) return alignment(list, had, has, idOrName);
    const isAstray = (scene: { readonly id: string }, at: number): boolean => scene.id !== had[at]?.id;
    const [first, last] = [has.findIndex(isAstray), has.findLastIndex(isAstray)];
    if (first < 0) return [];
    const [from, to] = has[last]?.id === had[first]?.id ? [first, last] : [last, first];
    return [
      { op: 'remove', path: `/${list}/${from}` },
      { op: 'add', path: `/${list}/${to}`, value: has[to] },
    ];
  });
}

type Differing = { readonly board?: Board; readonly adventures?: readonly Shelved[] };

/** The patch from one state to another. It skips whatever the two share. */
export function difference<T extends Differing>(before: T, after: T): Patch {
  const reordered = Object.entries<unknown>(before).flatMap(([field, old]) => {
    const now = (after as Container)[field];
    const isResized = Array.isArray(old) && Array.isArray(now) && old.length !== now.length;
    return isResized ? alignment(field, old as Container[], now as Container[], idOrName) : [];
  });
  const moves = [
    ...reordered,
    ...redrawing(before.board, after.board),
    ...rearranging(before.adventures, after.adventures),
  ];
  return [...moves, ...(compare(patched(before, moves), after) as Patch)];
}

/** Leaves the state as it is, and shares with it all that the patch doesn't touch. Throws if the patch doesn't fit. */
export function patched<T extends object>(state: T, patch: Patch): T {
  const result = { ...state };
  const copies = new Set<unknown>();
  for (const operation of patch) {
    let container = result as Container;
    for (const step of operation.path.split('/').slice(1, -1).map(unescapePathComponent)) {
      const inner = Object.hasOwn(container, step) ? container[step] : undefined;
      if (typeof inner !== 'object' || inner === null) throw new RangeError(`No ${operation.path}`);
      if (!copies.has(inner))
        copies.add((container[step] = Array.isArray(inner) ? inner.slice() : { ...inner }));
      container = container[step] as Container;
    }
    applyOperation(result, operation, true);
  }
  return result;
}
