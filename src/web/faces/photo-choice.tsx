import { Camera, ImageUp, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { type Decoded, decoded } from '../pictures/prepare.ts';
import { Button } from '../ui/button.tsx';
import { CropDialog } from './crop-dialog.tsx';

type Props = { readonly hasPhoto: boolean; readonly onChange: (photo: string | undefined) => void };

/** A file input opens the camera on plain http too, where a page may not ask for it. */
export function PhotoChoice({ hasPhoto, onChange }: Props): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState<Decoded>();
  function ask(from: 'camera' | 'file'): void {
    if (from === 'camera') input.current?.setAttribute('capture', 'environment');
    else input.current?.removeAttribute('capture');
    input.current?.click();
  }
  function close(): void {
    source?.bitmap.close();
    setSource(undefined);
  }
  return (
    <fieldset className="field grow">
      <legend className="field-label">{t('face.photo')}</legend>
      <div className="row">
        <Button className="face-camera" icon={Camera} onClick={() => ask('camera')}>
          {t('face.photo.take')}
        </Button>
        <Button icon={ImageUp} onClick={() => ask('file')}>
          {t('face.photo.choose')}
        </Button>
        {hasPhoto && (
          <Button variant="quiet" icon={X} onClick={() => onChange(undefined)}>
            {t('face.photo.remove')}
          </Button>
        )}
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be chosen again.
          target.value = '';
          if (file) reporting(t, async () => setSource(await decoded(file)));
        }}
      />
      {source && (
        <CropDialog
          source={source}
          onDone={(photo) => {
            close();
            onChange(photo);
          }}
          onClose={close}
        />
      )}
    </fieldset>
  );
}
