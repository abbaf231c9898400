import './terrain.css';
import { memo, type ReactNode, useId } from 'react';
import type { Board, Line } from '../../../engine/board/types.ts';
import { Cover, Doors, Walls } from './barriers.tsx';
import { Floors, Ground } from './ground.tsx';
import { Pattern } from './layers.tsx';
import { areasPath, box, linesPath, weightOf } from './paths.ts';
import { Props } from './props.tsx';
import { VEIL_TILE } from './tiles.ts';
import { Water } from './water.tsx';

/** A finer grid than this would be a grey wash. */
const MOST_GRID_LINES = 400;

function gridLines({ width, height, grid }: Board): Line[] {
  if (!grid || Math.max(width, height) / grid > MOST_GRID_LINES) return [];
  const steps = (side: number): number[] =>
    Array.from({ length: Math.floor(side / grid) }, (_, n) => (n + 1) * grid);
  // oxfmt-ignore
  return [...steps(width).map((x): Line => [[x, 0], [x, height]]), ...steps(height).map((y): Line => [[0, y], [width, y]])];
}

type TerrainProps = {
  readonly board: Board;
  /** A URL. */
  readonly picture?: string | undefined;
  readonly seesThroughVeils: boolean;
};

/** All of a board that stands still. It fills a parent that has the board's shape. */
export const Terrain = memo(function Terrain({ board, picture, seesThroughVeils }: TerrainProps): ReactNode {
  const id = useId();
  const { width, height, ground = 'paper' } = board;
  const weight = weightOf(board);
  const isThin = picture !== undefined;
  const veils = areasPath(board.veils);
  return (
    <svg
      className="terrain"
      data-pictured={isThin}
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {isThin ? (
        <image href={picture} width={width} height={height} preserveAspectRatio="none" />
      ) : (
        <Ground ground={ground} d={box(0, 0, width, height)} weight={weight} />
      )}
      <Water water={board.water} weight={weight}>
        {board.floors && <Floors floors={board.floors} weight={weight} />}
      </Water>
      <path className="terrain-grid" d={linesPath(gridLines(board))} strokeWidth={0.03 * weight} />
      <path className="terrain-ink" d={linesPath(board.ink)} strokeWidth={0.1 * weight} />
      <Cover cover={board.cover} weight={weight} isThin={isThin} />
      <Walls walls={board.walls} weight={weight} isThin={isThin} />
      <Props props={board.props} />
      <Doors doors={board.doors} weight={weight} isThin={isThin} />
      {veils && (
        <g className="terrain-veils" data-sheer={seesThroughVeils}>
          <Pattern id={`${id}veil`} tile={VEIL_TILE} scale={weight} />
          <path className="terrain-veil" d={veils} strokeWidth={0.1 * weight} />
          <path d={veils} fill={`url(#${id}veil)`} />
        </g>
      )}
    </svg>
  );
});
