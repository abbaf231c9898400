import { useCallback, useSyncExternalStore } from 'react';
import type { Gallery } from './gallery.ts';

export function usePictureIn(gallery: Gallery | undefined, id: string | undefined): string | undefined {
  const subscribe = useCallback(
    (listener: () => void) => (gallery && id !== undefined ? gallery.watch(id, listener) : () => {}),
    [gallery, id],
  );
  return useSyncExternalStore(subscribe, () => (id === undefined ? undefined : gallery?.urlOf(id)));
}
