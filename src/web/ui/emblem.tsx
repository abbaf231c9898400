import './pieces.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Face } from '../../engine/faces.ts';
import { portraitUrl } from '../faces/portrait-url.ts';

type EmblemProps = {
  readonly of: Face;
  /** In pixels, or that of its parent. */ readonly size?: number | '100%';
};

function Drawn({ of, size = 32 }: EmblemProps): ReactNode {
  const style: CSSProperties = {
    width: size,
    height: size,
    backgroundImage: `url(${portraitUrl(of.emblem)})`,
  };
  return (
    <span className="emblem" data-colour={of.colour} data-emblem={of.emblem} style={style} aria-hidden />
  );
}

/** It always stands beside a name, so screen readers skip it. */
export const Emblem = memo(
  Drawn,
  (one, other) =>
    one.size === other.size && one.of.emblem === other.of.emblem && one.of.colour === other.of.colour,
);
