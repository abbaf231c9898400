import './pieces.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { usePhoto, type Wearer } from '../faces/photos.ts';
import { portraitUrl } from '../faces/portrait-url.ts';

type EmblemProps = {
  readonly of: Wearer;
  /** In pixels, or that of its parent. */ readonly size?: number | '100%';
};

/** One box with a background, which needs no clip. A photo that can't be shown leaves the portrait behind it in view. */
function Drawn({ of, size = 32 }: EmblemProps): ReactNode {
  const photo = usePhoto(of);
  const style = {
    width: size,
    height: size,
    backgroundImage: `${photo ? `url(${photo}), ` : ''}url(${portraitUrl(of.emblem)})`,
    '--frame': size === '100%' ? undefined : `${Math.ceil(size / 28)}px`,
  } as CSSProperties;
  return (
    <span className="emblem" data-colour={of.colour} data-emblem={of.emblem} style={style} aria-hidden />
  );
}

/** It always stands beside a name, so screen readers skip it. */
export const Emblem = memo(
  Drawn,
  ({ size, of }, next) =>
    size === next.size &&
    of.id === next.of.id &&
    of.emblem === next.of.emblem &&
    of.colour === next.of.colour &&
    of.photo === next.of.photo,
);
