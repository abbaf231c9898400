import { useEffect, useState } from 'react';
import type { Face } from '../../engine/faces.ts';
import { usePhoto } from './photos.ts';
import { portraitUrl } from './portrait-url.ts';

/** A face as a bitmap, which a canvas can draw in every frame at little cost. */
export function useFaceImage(of: Face): ImageBitmap | undefined {
  const src = usePhoto(of) ?? portraitUrl(of.emblem);
  const [face, setFace] = useState<ImageBitmap>();
  useEffect(() => {
    // A portrait that is slow to come must not take the place of the photo that came after it.
    let isWanted = true;
    const image = Object.assign(new Image(), { src });
    const show = (bitmap: ImageBitmap): void => (isWanted ? setFace(bitmap) : bitmap.close());
    image.addEventListener('load', () => void createImageBitmap(image).then(show));
    return () => {
      isWanted = false;
    };
  }, [src]);
  return face;
}
