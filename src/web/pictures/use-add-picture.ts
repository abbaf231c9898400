import { useCallback } from 'react';
import { refuse } from '../../engine/refusal.ts';
import { useTable } from '../app/table-context.ts';
import { galleryOf } from './gallery.ts';

export type AddedPicture = { readonly id: string; readonly width: number; readonly height: number };

/**
 * Stores a PNG, JPEG or WebP with the open campaign: scaled down, upright and without metadata. The size is the stored
 * one. Throws a `Refusal`. A picture that no command then names is cleared away after a day.
 */
export function useAddPicture(): (file: Blob) => Promise<AddedPicture> {
  const { home, connection, view } = useTable();
  const { campaign } = view;
  return useCallback(
    async (file) => {
      if (!home) refuse('refusal.gm-link-needed');
      const { prepare } = await import('./prepare.ts').catch(() => refuse('refusal.no-server'));
      const { bytes, ...picture } = await prepare(file);
      await home.addPicture(campaign, picture.id, bytes);
      galleryOf(connection).retry(picture.id);
      return picture;
    },
    [home, connection, campaign],
  );
}
