import { between, distance } from '../../../engine/board/geometry/plane.ts';
import type { Line, Point } from '../../../engine/board/types.ts';
import type { Drag } from '../canvas.tsx';
import { type Brush, fromStroke, type LineKind, stamped } from './drawing.ts';
import { moved, replaced, reshaped, withoutThing } from './moving.ts';
import { type Hand, nearestOf } from './snap.ts';
import { type Change, isArea, pointsOf, type Thing, thingAt, thingsOn } from './things.ts';

/** What is shown while a finger is down. */
export type Sketch = Change & { readonly stroke?: Line };

type Easel = {
  show(this: void, sketch: Sketch | undefined): void;
  commit(this: void, change: Change | undefined): void;
};

/** A curve has too many corners to take hold of one. */
const MOST_HANDLES = 24;

export function handlesOf(thing: Thing): Line {
  const points = pointsOf(thing);
  return thing.kind === 'props' || points.length > MOST_HANDLES ? [] : points;
}

const dragging = (
  { show, commit }: Easel,
  sketchAt: (point: Point) => Sketch,
  finish: (sketch: Sketch) => Change | undefined = (sketch) => sketch,
): Drag => ({
  move: (point) => show(sketchAt(point)),
  end(point) {
    show(undefined);
    commit(finish(sketchAt(point)));
  },
  cancel: () => show(undefined),
});

export function strokeDrag(easel: Easel, hand: Hand, start: Point, kind: LineKind, brush: Brush): Drag {
  let stroke: Line = [start];
  const sketchAt = (point: Point): Sketch => {
    stroke = kind === 'doors' ? [start, point] : [...stroke, point];
    return { stroke };
  };
  return dragging(easel, sketchAt, () => fromStroke(hand, kind, brush, stroke));
}

export const stampDrag = (easel: Easel, start: Point, { prop }: Brush): Drag =>
  dragging(easel, (point) => ({ add: [stamped(prop, start, point)] }));

/** It takes the lines and props that it passes, and an area only when it has met nothing else. */
export function eraseDrag(easel: Easel, { board, reach }: Hand, start: Point): Drag {
  const things = thingsOn(board);
  const lines = things.filter((thing) => !isArea(thing));
  const under = thingAt(things, start, reach);
  const passed = new Set<Thing>();
  let last = start;
  return dragging(easel, (point) => {
    const steps = Math.ceil(distance(last, point) / reach) || 1;
    for (let step = 0; step <= steps; step++) {
      const thing = thingAt(lines, between(last, point, step / steps), reach / 2);
      if (thing) passed.add(thing);
    }
    last = point;
    return { erase: passed.size === 0 && under ? [under] : [...passed] };
  });
}

/** Moves what is at the start, or a corner of what is selected. With nothing there, the board pans. */
export function moveDrag(
  easel: Easel,
  hand: Hand,
  start: Point,
  selected: Thing | undefined,
): Drag | undefined {
  const corner = selected && nearestOf(handlesOf(selected), start, hand.reach);
  const movable = thingsOn(hand.board).filter(({ kind }) => kind !== 'floors');
  const isOnSelected = selected && (corner ?? (!isArea(selected) && thingAt([selected], start, hand.reach)));
  const thing = isOnSelected
    ? selected
    : thingAt(selected ? [selected, ...movable] : movable, start, hand.reach);
  if (!thing) return undefined;
  const rest = withoutThing(hand, thing);
  return dragging(easel, (point) =>
    replaced(
      hand.board,
      thing,
      corner ? reshaped(rest, thing, corner, point) : moved(rest, thing, start, point),
    ),
  );
}
