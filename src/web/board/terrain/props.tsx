import { memo, type ReactNode, useId } from 'react';
import type { Prop } from '../../../engine/board/types.ts';
import { Layers } from './layers.tsx';
import { PROP_ART } from './prop-art.ts';

const placing = ({ at: [x, y], size, turn = 0 }: Prop): string =>
  `translate(${x} ${y}) rotate(${turn}) scale(${size / 100})`;

/** Each kind is drawn once, and used wherever one stands. */
export const Props = memo(function Props({ props }: { readonly props: readonly Prop[] }): ReactNode {
  const id = useId();
  return (
    <>
      <defs>
        {[...new Set(props.map(({ kind }) => kind))].map((kind) => (
          <g key={kind} id={id + kind}>
            <Layers layers={PROP_ART[kind]} />
          </g>
        ))}
      </defs>
      <g className="terrain-prop-shadows" transform="translate(.1 .15)">
        {props.map((prop, index) => (
          <path key={index} d={PROP_ART[prop.kind][0]?.[0]} transform={placing(prop)} />
        ))}
      </g>
      {props.map((prop, index) => (
        <use key={index} href={`#${id}${prop.kind}`} transform={placing(prop)} />
      ))}
    </>
  );
});
