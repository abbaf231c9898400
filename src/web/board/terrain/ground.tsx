import { memo, type ReactNode, useId } from 'react';
import { GROUNDS } from '../../../engine/board/props.ts';
import type { Board } from '../../../engine/board/types.ts';
import { Pattern } from './layers.tsx';
import { areasPath } from './paths.ts';
import { GROUND_TILES, type GroundKind } from './tiles.ts';

type GroundProps = { readonly ground: GroundKind; readonly d: string; readonly weight: number };

export function Ground({ ground, d, weight }: GroundProps): ReactNode {
  const id = useId();
  return (
    <>
      <Pattern id={id} tile={GROUND_TILES[ground]} scale={weight} />
      <path className="terrain-ground" data-ground={ground} d={d} />
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

type FloorsProps = { readonly floors: NonNullable<Board['floors']>; readonly weight: number };

/** The ground that was last used lies on top. */
export const Floors = memo(function Floors({ floors, weight }: FloorsProps): ReactNode {
  const lastUse = (ground: GroundKind): number => floors.findLastIndex((floor) => floor.ground === ground);
  const used = GROUNDS.filter((ground) => lastUse(ground) >= 0);
  return used
    .sort((one, other) => lastUse(one) - lastUse(other))
    .map((ground) => {
      const d = areasPath(floors.filter((floor) => floor.ground === ground).map(({ area }) => area));
      return (
        <g key={ground}>
          <path className="terrain-floor-edge" d={d} strokeWidth={0.14 * weight} />
          <Ground {...{ ground, d, weight }} />
        </g>
      );
    });
});
