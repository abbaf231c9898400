import { useTable } from '../app/table-context.ts';
import { galleryOf } from './gallery.ts';
import { usePictureIn } from './use-picture-in.ts';

/** An object URL for one of the open campaign's pictures. There is none while it is on its way, or if it is missing. */
export function usePicture(id: string | undefined): string | undefined {
  return usePictureIn(galleryOf(useTable().connection), id);
}
