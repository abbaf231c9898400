import './faces.css';
import { lazy, type ReactNode, useState } from 'react';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import type { FacePickerProps } from './face-picker.tsx';

const FacePicker = lazy(async () => ({ default: (await import('./face-picker.tsx')).FacePicker }));

/** A face in a form, which opens the picker. */
export function FaceButton({ value, onChange }: FacePickerProps): ReactNode {
  const t = useT();
  const [choosing, setChoosing] = useState(false);
  const close = (): void => setChoosing(false);
  const done = (
    <Button variant="primary" onClick={close}>
      {t('cast.done')}
    </Button>
  );
  return (
    <>
      <button type="button" className="face-button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <Emblem of={value} size={52} />
        {t('cast.look')}
      </button>
      {choosing && (
        <Dialog title={t('cast.look')} footer={done} onClose={close}>
          <FacePicker value={value} onChange={onChange} />
        </Dialog>
      )}
    </>
  );
}
