import { createContext, use, useMemo } from 'react';
import type { Face } from '../../engine/faces.ts';
import type { CharacterId, State } from '../../engine/state.ts';
import type { Connection } from '../../table/connection.ts';
import { type Gallery, galleryOf } from '../pictures/gallery.ts';
import { usePictureIn } from '../pictures/use-picture-in.ts';

type Photos = {
  readonly gallery: Gallery;
  /** Each character's photo today. The log keeps none, so one that is taken away is gone from there too. */
  readonly worn?: ReadonlyMap<CharacterId, string>;
};

/** Where faces get their photos. Unlike the table, it stays the same from tap to tap. */
export const PhotosContext = createContext<Photos | undefined>(undefined);

export function usePhotosAt(connection: Connection, { cast, archive }: State): Photos {
  const worn = JSON.stringify([...cast, ...archive].flatMap(({ id, photo }) => (photo ? [[id, photo]] : [])));
  return useMemo(
    () => ({ gallery: galleryOf(connection), worn: new Map(JSON.parse(worn) as [string, string][]) }),
    [connection, worn],
  );
}

/** A character and a log's participant have an id and a side. A person has no side, and may share an id with them. */
export type Wearer = Face & { readonly id?: string; readonly side?: string };

/** There is none while it is on its way, or if it is missing. */
export function usePhoto({ photo, id, side }: Wearer): string | undefined {
  const photos = use(PhotosContext);
  return usePictureIn(photos?.gallery, photo ?? (id && side ? photos?.worn?.get(id) : undefined));
}
