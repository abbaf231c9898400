import { useCallback, useSyncExternalStore } from 'react';
import { useTable } from '../app/table-context.ts';
import { galleryOf } from './gallery.ts';

/** An object URL for one of the open campaign's pictures. There is none while it is on its way, or if it is missing. */
export function usePicture(id: string | undefined): string | undefined {
  const gallery = galleryOf(useTable().connection);
  const subscribe = useCallback(
    (listener: () => void) => (id === undefined ? () => {} : gallery.watch(id, listener)),
    [gallery, id],
  );
  return useSyncExternalStore(subscribe, () => (id === undefined ? undefined : gallery.urlOf(id)));
}
