import { useEffect, useState } from 'react';
import type { Face } from '../../engine/faces.ts';
import { usePhoto } from './photos.ts';
import { portraitUrl } from './portrait-url.ts';

/** A face as a bitmap, which a canvas can draw in every frame at little cost. */
export function useFaceImage(of: Face): ImageBitmap | undefined {
  const src = usePhoto(of) ?? portraitUrl(of.emblem);
  const [face, setFace] = useState<ImageBitmap>();
  useEffect(() => {
    const image = Object.assign(new Image(), { src });
    image.addEventListener('load', () => void createImageBitmap(image).then(setFace));
  }, [src]);
  return face;
}
