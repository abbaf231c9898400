import { useMemo, useState } from 'react';
import { between, distance } from '../../../engine/board/geometry/plane.ts';
import { isOnBoard } from '../../../engine/board/geometry/ways.ts';
import type { Line, Point } from '../../../engine/board/types.ts';
import { same } from '../../../engine/same.ts';
import type { Drag } from '../canvas.tsx';
import { doorwayAt } from './doorways.ts';
import { eraseDrag, moveDrag, type Sketch, stampDrag, strokeDrag } from './drags.ts';
import { type Brush, fromPoints, type LineKind, stamped } from './drawing.ts';
import { moved, replaced, withoutThing } from './moving.ts';
import { nearestOf, snapped } from './snap.ts';
import { endsOf } from './strokes.ts';
import { type Change, editOf, pointsOf, type Thing, thingAt, thingsOn } from './things.ts';
import { reachOf, type Spot } from './use-cursor.ts';
import type { Edits } from './use-edits.ts';

export type Tool = Thing['kind'] | 'select' | 'erase';

export type Tools = {
  readonly tool: Tool;
  readonly brush: Brush;
  /** Those that have been set one by one, and are not yet drawn. */
  readonly points: Line;
  readonly sketch: Sketch | undefined;
  readonly selected: Thing | undefined;
  /** Where the selected thing was picked up, while it waits to be put down. */
  readonly heldAt: Point | undefined;
  /** The latest thing that was done, for screen readers. */
  readonly latest: Change | undefined;
  choose(this: void, tool: Tool): void;
  setBrush(this: void, brush: Brush): void;
  onPoint(this: void, spot: Spot): void;
  onGrab(this: void, at: Point, pixel: number): Drag | undefined;
  finish(this: void): void;
  dropLastPoint(this: void): void;
  letGo(this: void): void;
  pickUp(this: void): void;
  replaceSelected(this: void, thing: Thing | undefined): void;
};

const drawsLines = (tool: Tool): tool is LineKind =>
  tool !== 'select' && tool !== 'erase' && tool !== 'props';

/** The middle of the box round it. */
function middleOf(thing: Thing): Point {
  const [xs, ys] = [pointsOf(thing).map(([x]) => x), pointsOf(thing).map(([, y]) => y)];
  return between([Math.min(...xs), Math.min(...ys)], [Math.max(...xs), Math.max(...ys)], 0.5);
}

/** What taps, drags and keys do with each tool. All that a drag does can be done with taps. */
export function useTools({ board, edit }: Edits): Tools {
  const [tool, setTool] = useState<Tool>(board.picture && board.walls.length > 0 ? 'select' : 'walls');
  const [brush, setBrush] = useState<Brush>({ current: false, ground: 'earth', prop: 'tree' });
  const [points, setPoints] = useState<Line>([]);
  const [sketch, setSketch] = useState<Sketch>();
  const [chosen, setChosen] = useState<{ thing: Thing; heldAt?: Point }>();
  const [latest, setLatest] = useState<Change>();
  const things = useMemo(() => thingsOn(board), [board]);
  // An undo or another window may have taken it away.
  const selected = useMemo(
    () =>
      chosen &&
      things.findLast(({ kind, item }) => kind === chosen.thing.kind && same(item, chosen.thing.item)),
    [things, chosen],
  );
  const heldAt = selected && chosen?.heldAt;

  const commit = (change: Change | undefined): void => {
    const { erase = [], add = [] } = change ?? {};
    const thing = add.at(-1);
    setPoints([]);
    setChosen(thing && (tool === 'select' || tool === 'props' || tool === 'doors') ? { thing } : undefined);
    if (same(erase, add)) return;
    setLatest(change);
    edit(editOf({ erase, add }));
  };
  const draw = (line: Line): void =>
    commit(drawsLines(tool) ? fromPoints(board, tool, brush, line) : undefined);
  const finish = (): void => (points.length > 0 ? draw(points) : undefined);

  const select = ({ at, reach }: Spot): void => {
    if (selected && heldAt)
      return commit(
        replaced(board, selected, moved(withoutThing({ board, reach }, selected), selected, heldAt, at)),
      );
    const thing = thingAt(things, at, reach);
    setChosen(thing && { thing, heldAt: thing === selected ? at : undefined });
  };

  const setPoint = ({ at, reach }: Spot): void => {
    const hand = { board, reach };
    const point = tool === 'ink' ? at : snapped(hand, at);
    if (tool === 'doors' && points.length > 0) return draw([...points, point]);
    // At a wall's loose end, the door is meant for the gap.
    const loose = board.walls.map(endsOf).filter((ends) => distance(...ends) > 0);
    const doorway = tool === 'doors' && !nearestOf(loose.flat(), at, reach) && doorwayAt(hand, at);
    if (doorway) return draw(doorway);
    if (nearestOf(points.slice(-1), at, reach)) return finish();
    const first = points.length > 2 && nearestOf(points.slice(0, 1), at, reach);
    if (first) return draw([...points, first]);
    setChosen(undefined);
    setPoints([...points, point]);
  };

  return {
    tool,
    brush,
    points,
    sketch,
    selected,
    heldAt,
    latest,
    setBrush,
    finish,
    choose(next) {
      finish();
      setChosen(undefined);
      setTool(next);
    },
    onPoint(spot) {
      if (tool === 'select' || heldAt) return select(spot);
      if (drawsLines(tool)) return setPoint(spot);
      if (tool === 'props')
        return commit(isOnBoard(board, spot.at) ? { add: [stamped(brush.prop, spot.at)] } : undefined);
      const thing = thingAt(things, spot.at, spot.reach);
      commit(thing && { erase: [thing] });
    },
    onGrab(at, pixel) {
      const [easel, hand] = [
        { show: setSketch, commit },
        { board, reach: reachOf(pixel) },
      ];
      // Between points, a drag pans.
      if (points.length > 0) return undefined;
      if (tool === 'select' || heldAt) return moveDrag(easel, hand, at, selected);
      if (tool === 'erase') return eraseDrag(easel, hand, at);
      if (tool === 'props') return isOnBoard(board, at) ? stampDrag(easel, at, brush) : undefined;
      return strokeDrag(easel, hand, at, tool, brush);
    },
    dropLastPoint: () => setPoints(points.slice(0, -1)),
    letGo() {
      setPoints([]);
      setChosen(undefined);
    },
    pickUp: () => setChosen(selected && { thing: selected, heldAt: heldAt ? undefined : middleOf(selected) }),
    replaceSelected: (thing) => commit(selected && { erase: [selected], add: thing ? [thing] : [] }),
  };
}
