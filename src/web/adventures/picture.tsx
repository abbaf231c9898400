import './picture.css';
import type { ReactNode } from 'react';
import type { Adventure } from '../../engine/adventures/types.ts';
import { usePicture } from '../pictures/use-picture.ts';
import { addressOf, type Scenery } from '../sceneries/address.ts';

export type Pictured = { readonly picture?: string; readonly scenery?: Scenery };

export const hasPicture = ({ picture, scenery }: Pictured): boolean => (picture ?? scenery) !== undefined;

/** Its own, or else the first scene's that has one. */
export const coverOf = (adventure: Adventure): Pictured | undefined =>
  [adventure, ...adventure.scenes].find(hasPicture);

type PictureProps = {
  readonly of: Pictured;
  /** `contain` crops nothing, as a map or a letter needs. */
  readonly fit?: 'cover' | 'contain';
  /** For a picture that says more than the text beside it. */
  readonly alt?: string;
  readonly className?: string;
};

/** Fills its box, or is 16:9 in a box with no height. It holds its place while an uploaded picture is on its way. */
export function Picture({ of, fit = 'cover', alt = '', className = '' }: PictureProps): ReactNode {
  const own = usePicture(of.picture);
  if (!hasPicture(of)) return null;
  const src = of.picture === undefined && of.scenery ? addressOf(of.scenery) : own;
  const shared = { className: `picture ${className}`, 'data-fit': fit };
  return src === undefined ? <span {...shared} /> : <img {...shared} src={src} alt={alt} draggable={false} />;
}
