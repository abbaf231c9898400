import { memo, type ReactNode } from 'react';
import { middleOf } from '../../../engine/board/doors.ts';
import { distance, lengthOf, shortened } from '../../../engine/board/geometry/plane.ts';
import type { Door, Line, Point } from '../../../engine/board/types.ts';
import { disc, linesPath } from './paths.ts';

type Look = { readonly weight: number; readonly isThin: boolean };

/** A path longer than this, in characters, is drawn once and plainly. */
const ORNATE_UP_TO = 20_000;
const MOST_POSTS = 40;

export const Walls = memo(function Walls({
  walls,
  weight,
  isThin,
}: Look & { readonly walls: readonly Line[] }): ReactNode {
  const d = linesPath(walls);
  if (isThin) return <path className="terrain-thin-wall" d={d} strokeWidth={0.06 * weight} />;
  if (d.length > ORNATE_UP_TO)
    return <path className="terrain-plain-wall" d={d} strokeWidth={0.2 * weight} />;
  return (
    <>
      <path className="terrain-shadow" d={d} strokeWidth={0.5 * weight} transform="translate(.1 .15)" />
      <path className="terrain-outline" d={d} strokeWidth={0.5 * weight} />
      <path className="terrain-wall" d={d} strokeWidth={0.34 * weight} />
      <path className="terrain-joints" d={d} strokeWidth={0.34 * weight} />
    </>
  );
});

/** Evenly spaced, with one at each end. */
function postsOf(line: Line, weight: number): Point[] {
  const length = lengthOf(line);
  const gaps = Math.min(MOST_POSTS, Math.ceil(length / (1.2 * weight))) || 1;
  return Array.from({ length: gaps + 1 }, (_, n) => shortened(line, (length * n) / gaps).at(-1) as Point);
}

export const Cover = memo(function Cover({
  cover,
  weight,
  isThin,
}: Look & { readonly cover: readonly Line[] }): ReactNode {
  const d = linesPath(cover);
  if (isThin || d.length > ORNATE_UP_TO)
    return <path className="terrain-thin-cover" d={d} strokeWidth={0.07 * weight} />;
  const posts = linesPath(cover.flatMap((line) => postsOf(line, weight)).map((post) => [post, post]));
  return (
    <>
      <path className="terrain-outline" d={d} strokeWidth={0.24 * weight} />
      <path className="terrain-rail" d={d} strokeWidth={0.14 * weight} />
      <path className="terrain-outline" d={posts} strokeWidth={0.42 * weight} />
      <path className="terrain-rail" d={posts} strokeWidth={0.3 * weight} />
    </>
  );
});

const endsOf = ({ line }: Door): [Point, Point] => [line[0] as Point, line.at(-1) as Point];

/** An open door is two leaves, swung aside on its posts. */
function leavesOf(door: Door): Line[] {
  const [from, to] = endsOf(door);
  const share = Math.min(0.45, 1.2 / (distance(from, to) || 1));
  const [dx, dy] = [(to[0] - from[0]) * share, (to[1] - from[1]) * share];
  return [
    [from, [from[0] + dy + dx / 4, from[1] - dx + dy / 4]],
    [to, [to[0] + dy - dx / 4, to[1] - dx - dy / 4]],
  ];
}

export const Doors = memo(function Doors({
  doors,
  weight,
  isThin,
}: Look & { readonly doors: readonly Door[] }): ReactNode {
  const width = weight * (isThin ? 0.55 : 1);
  const open = doors.filter((door) => door.open);
  const closed = doors.filter((door) => !door.open);
  const leaves = linesPath([...closed.map(({ line }) => line), ...open.flatMap(leavesOf)]);
  const posts = doors.flatMap(endsOf).map(([x, y]) => disc(x, y, 0.24 * width));
  return (
    <>
      <path
        className="terrain-threshold"
        d={linesPath(open.map(({ line }) => line))}
        strokeWidth={0.07 * weight}
      />
      <path className="terrain-outline" d={leaves} strokeWidth={0.36 * width} />
      <path className="terrain-door" d={leaves} strokeWidth={0.22 * width} />
      <path className="terrain-door-posts" d={posts.join('')} strokeWidth={0.08 * width} />
      {closed.map((door, index) => (
        <g
          key={index}
          className="terrain-handle"
          transform={`translate(${middleOf(door).join(' ')}) scale(${weight / 20})`}
        >
          {door.locked ? (
            <path d="M-4 -2v-3a4 4 0 0 1 8 0v3h-2v-3a2 2 0 0 0 -4 0v3ZM-6 -2h12v9h-12ZM0 1v3" />
          ) : (
            <circle r={isThin ? 2 : 3} />
          )}
        </g>
      ))}
    </>
  );
});
