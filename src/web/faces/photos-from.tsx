import { type ReactNode, useState } from 'react';
import type { Connection } from '../../table/connection.ts';
import { Gallery } from '../pictures/gallery.ts';
import { PhotosContext } from './photos.ts';

type Props = { readonly source: Connection['picture']; readonly children: ReactNode };

/** For faces that are shown with no table open. The first `source` is kept. */
export function PhotosFrom({ source, children }: Props): ReactNode {
  const [photos] = useState(() => ({
    gallery: new Gallery({
      picture: source,
      current: () => ({ status: 'online', view: undefined }),
      subscribe: () => () => {},
    }),
  }));
  return <PhotosContext value={photos}>{children}</PhotosContext>;
}
