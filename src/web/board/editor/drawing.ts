import { between, distance, lengthOf, outlineOf, tenth } from '../../../engine/board/geometry/plane.ts';
import { PROP_SIZE, type PropKind } from '../../../engine/board/props.ts';
import { clamp } from '../../../engine/board/rescale.ts';
import { rectangle, ribbon } from '../../../engine/board/shapes.ts';
import type { Board, Line, Point, Prop } from '../../../engine/board/types.ts';
import type { GroundKind } from '../terrain/tiles.ts';
import { doorwayAt, hung } from './doorways.ts';
import { type Hand, snapped } from './snap.ts';
import { cornersOf, endsOf, isLoop, tidied, traced } from './strokes.ts';
import { type Change, type Thing, withPoints } from './things.ts';

export type LineKind = Exclude<Thing['kind'], 'props'>;

/** What the tools have been set to. */
export type Brush = { readonly current: boolean; readonly ground: GroundKind; readonly prop: PropKind };

/** Of a stream and a path. */
const WIDTHS = { water: 3, floors: 2 } as const;

/** Anything shorter is a slip of the finger. */
const SHORTEST = 0.25;

// oxfmt-ignore
const USUAL_SIZES: Readonly<Record<PropKind, number>> = {
  tree: 4, bush: 2, rock: 1.5, stump: 1.6, mushroom: 1.4, flower: 1.1, log: 3.4, campfire: 1.5, crate: 1.4,
  barrel: 1.1, sack: 1.1, pallet: 2, table: 2.6, shelf: 3.6, bed: 2.4, grave: 2, car: 4.2,
};

export const propSize = (size: number): number => clamp(tenth(size), PROP_SIZE.least, PROP_SIZE.most);

/** A drag from its middle gives a prop its size and its turn. */
export function stamped(kind: PropKind, at: Point, edge?: Point): Thing {
  const degrees = edge ? (Math.atan2(edge[1] - at[1], edge[0] - at[0]) * 180) / Math.PI : 0;
  const turn = Math.round(degrees / 15) * 15;
  const size = edge ? propSize(2 * distance(at, edge)) : USUAL_SIZES[kind];
  const item: Prop = { kind, at, size, ...(turn !== 0 && { turn }) };
  return withPoints({ kind: 'props', item }, [at]);
}

/** A stream that reaches the edge runs on past it, or a slanting one would leave a dry corner to cross by. */
function runningOff({ width, height }: Board, line: Line, length: number): Line {
  const beyond = (end: Point, inner: Point): Line =>
    end[0] <= 0 || end[1] <= 0 || end[0] >= width || end[1] >= height
      ? [between(end, inner, -length / (distance(end, inner) || 1))]
      : [];
  const [start, end] = endsOf(line);
  return [...beyond(start, line[1] as Point), ...line, ...beyond(end, line.at(-2) as Point)];
}

/** A line that ends where it began is an area. Any other is a stream, a path, or a veil's diagonal. */
function areaOf(board: Board, kind: 'water' | 'floors' | 'veils', line: Line): Line {
  const [start, end] = endsOf(line);
  if (distance(start, end) === 0) return line.slice(0, -1);
  if (kind !== 'veils') return ribbon(runningOff(board, line, WIDTHS[kind]), WIDTHS[kind]);
  if (line.length > 2) return line;
  return start[0] === end[0] || start[1] === end[1] ? [] : rectangle(...start, ...end);
}

function drawn(board: Board, kind: LineKind, { current, ground }: Brush, line: Line): Change | undefined {
  if (lengthOf(line) < SHORTEST) return undefined;
  if (kind === 'doors') return hung(board, { line, open: false });
  if (kind === 'walls' || kind === 'cover' || kind === 'ink')
    return { add: [withPoints({ kind, item: line }, line)] };
  const area = areaOf(board, kind, line);
  const things = {
    water: { kind: 'water', item: { area, current } },
    floors: { kind: 'floors', item: { area, ground } },
    veils: { kind: 'veils', item: area },
  } as const;
  return area.length < 3 ? undefined : { add: [withPoints(things[kind], area)] };
}

const fills = (kind: LineKind): boolean => kind === 'water' || kind === 'floors' || kind === 'veils';

function meantBy(hand: Hand, kind: LineKind, stroke: Line): Line {
  const [start, end] = endsOf(stroke);
  if (kind === 'ink')
    return cornersOf(stroke, hand.reach / 2)?.length === 2 ? [start, end] : traced(stroke, hand.reach / 2);
  if (kind !== 'doors') return tidied(hand, stroke, isLoop(stroke, fills(kind) ? Infinity : 2 * hand.reach));
  const line = [snapped(hand, start), snapped(hand, end)];
  return lengthOf(line) < SHORTEST ? (doorwayAt(hand, between(start, end, 0.5)) ?? line) : line;
}

/** What a stroke of a finger draws. */
export const fromStroke = (hand: Hand, kind: LineKind, brush: Brush, stroke: Line): Change | undefined =>
  drawn(hand.board, kind, brush, meantBy(hand, kind, stroke));

/** What points that were set one by one draw. Three or more of them are an area's corners. */
export function fromPoints(board: Board, kind: LineKind, brush: Brush, points: Line): Change | undefined {
  const isOpenArea = fills(kind) && points.length > 2 && distance(...endsOf(points)) > 0;
  return drawn(board, kind, brush, isOpenArea ? outlineOf(points) : points);
}
