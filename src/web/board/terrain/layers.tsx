import type { ReactNode } from 'react';

/** Each names a `--board-…` colour of terrain.css. */
export type Paint =
  | 'blotch'
  | 'speck'
  | 'glint'
  | 'outline'
  | 'shadow'
  | 'ripple'
  | 'mist'
  | `${'leaf' | 'wood' | 'stone' | 'metal'}${'' | '-light' | '-dark'}`
  | 'cream'
  | 'cloth'
  | 'red'
  | 'gold'
  | 'glass';

/** A shape and its fill, or with a width, a line and its colour. */
export type Layer = readonly [path: string, paint: Paint, width?: number];

export const Layers = ({ layers }: { readonly layers: readonly Layer[] }): ReactNode =>
  layers.map(([path, paint, width], index) => (
    <path
      key={index}
      d={path}
      strokeWidth={width}
      style={{ [width ? 'stroke' : 'fill']: `var(--board-${paint})` }}
    />
  ));

export type Tile = { readonly side: number; readonly layers: readonly Layer[] };

type PatternProps = {
  readonly id: string;
  readonly tile: Tile;
  readonly scale: number;
  readonly turn?: number;
};

export const Pattern = ({ id, tile: { side, layers }, scale, turn = 0 }: PatternProps): ReactNode => (
  <pattern
    id={id}
    width={side}
    height={side}
    patternUnits="userSpaceOnUse"
    patternTransform={`scale(${scale}) rotate(${turn})`}
  >
    <Layers layers={layers} />
  </pattern>
);
