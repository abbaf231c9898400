import { type BoardEdit, THING_KINDS } from '../../../engine/board/editing.ts';
import { distance, isInside, nearestOnLine, outlineOf } from '../../../engine/board/geometry/plane.ts';
import { footprintOf } from '../../../engine/board/geometry/sight.ts';
import { thousandth } from '../../../engine/board/rescale.ts';
import type { Board, Line, Point, ThingKind, Things } from '../../../engine/board/types.ts';

/** One drawn thing, which is known by what it is. */
export type Thing = {
  [Kind in ThingKind]: { readonly kind: Kind; readonly item: NonNullable<Things[Kind]>[number] };
}[ThingKind];

/** What one gesture does, and one undo takes back. */
export type Change = { readonly erase?: readonly Thing[]; readonly add?: readonly Thing[] };

export const isArea = ({ kind }: Thing): boolean => kind === 'water' || kind === 'veils' || kind === 'floors';

/** A line's points, an area's corners, or a prop's middle. */
export function pointsOf({ item }: Thing): Line {
  if ('size' in item) return [item.at];
  if ('line' in item) return item.line;
  return 'area' in item ? item.area : item;
}

export function withPoints({ kind, item }: Thing, given: Line): Thing {
  const points = given.map(([x, y]): Point => [thousandth(x), thousandth(y)]);
  if ('size' in item) return { kind, item: { ...item, at: points[0] } } as Thing;
  if ('line' in item) return { kind, item: { ...item, line: points } } as Thing;
  return { kind, item: 'area' in item ? { ...item, area: points } : points } as Thing;
}

export function contourOf(thing: Thing): Line {
  if (thing.kind === 'props') return outlineOf(footprintOf(thing.item));
  return isArea(thing) ? outlineOf(pointsOf(thing)) : pointsOf(thing);
}

export const thingsOn = (board: Board): Thing[] =>
  THING_KINDS.flatMap((kind) => (board[kind] ?? []).map((item) => ({ kind, item }) as Thing));

function listed(things: readonly Thing[]): Things | undefined {
  const kinds = [...new Set(things.map(({ kind }) => kind))];
  const itemsOf = (kind: ThingKind): unknown[] =>
    things.flatMap((each) => (each.kind === kind ? [each.item] : []));
  return kinds.length > 0 ? Object.fromEntries(kinds.map((kind) => [kind, itemsOf(kind)])) : undefined;
}

export const editOf = ({ erase = [], add = [] }: Change): BoardEdit => ({
  erase: listed(erase),
  add: listed(add),
});

/** How far a point inside counts as being, in shares of the reach: a line over an area can still be taken. */
const INSIDE: Partial<Record<ThingKind, number>> = { props: 0.4, veils: 0.97, water: 0.98, floors: 0.99 };

/** A door is short, and has a wall at each end. */
const DOOR_HEAD_START = 0.3;

function remoteness(thing: Thing, point: Point, reach: number): number {
  const contour = contourOf(thing);
  const inside = INSIDE[thing.kind];
  if (inside && isInside(contour, point)) return inside;
  const share = distance(point, nearestOnLine(contour, point)) / reach;
  if (share > 1) return Infinity;
  return thing.kind === 'doors' ? share - DOOR_HEAD_START : Math.max(share, inside ?? 0);
}

/** What a finger at a point means. Of two that are as near, it is the one drawn last. */
export function thingAt(things: readonly Thing[], point: Point, reach: number): Thing | undefined {
  let [found, least]: [Thing | undefined, number] = [undefined, 1];
  for (const thing of things) {
    const share = remoteness(thing, point, reach);
    if (share <= least) [found, least] = [thing, share];
  }
  return found;
}
