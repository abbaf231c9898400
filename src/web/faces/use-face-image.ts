import { useEffect, useState } from 'react';
import type { Face } from '../../engine/faces.ts';
import { usePicture } from '../pictures/use-picture.ts';
import { portraitUrl } from './portrait-url.ts';

/** A face as a bitmap, which a canvas can draw in every frame at little cost. */
export function useFaceImage({ emblem, photo }: Face): ImageBitmap | undefined {
  const src = usePicture(photo) ?? portraitUrl(emblem);
  const [face, setFace] = useState<ImageBitmap>();
  useEffect(() => {
    const image = Object.assign(new Image(), { src });
    image.addEventListener('load', () => void createImageBitmap(image).then(setFace));
  }, [src]);
  return face;
}
