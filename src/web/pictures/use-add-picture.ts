import { useCallback } from 'react';
import { refuse } from '../../engine/refusal.ts';
import { useTable } from '../app/table-context.ts';
import { galleryOf } from './gallery.ts';
import type { Ground } from './prepare.ts';

type AddedPicture = { readonly id: string; readonly width: number; readonly height: number };

/**
 * Stores a PNG, JPEG or WebP with the open campaign: scaled down, upright and without metadata. The size is the stored
 * one. Throws a `Refusal`. A picture that no command then names is cleared away after a day. A player's must be
 * as small as a face's photo.
 */
export function useAddPicture(ground: Ground = 'as-it-is'): (file: Blob) => Promise<AddedPicture> {
  const { home, connection, view } = useTable();
  const { campaign } = view;
  return useCallback(
    async (file) => {
      const { prepare } = await import('./prepare.ts').catch(() => refuse('refusal.no-server'));
      const { bytes, ...picture } = await prepare(file, ground);
      await (home
        ? home.addPicture(campaign, picture.id, bytes)
        : (connection.addPhoto?.(picture.id, bytes) ?? refuse('refusal.gm-link-needed')));
      galleryOf(connection).give(picture.id, new Blob([bytes]));
      return picture;
    },
    [home, connection, campaign, ground],
  );
}
