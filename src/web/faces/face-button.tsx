import './faces.css';
import { lazy, type ReactNode, useState } from 'react';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import type { FacePickerProps } from './face-picker.tsx';

const FacePicker = lazy(async () => ({ default: (await import('./face-picker.tsx')).FacePicker }));

type Props = FacePickerProps & { readonly size?: number; readonly onClose?: () => void };

/** A face in a form, which opens the picker. */
export function FaceButton({ value, onChange, size = 52, onClose }: Props): ReactNode {
  const t = useT();
  const [choosing, setChoosing] = useState(false);
  function close(): void {
    setChoosing(false);
    onClose?.();
  }
  const footer = (
    <>
      <span className="grow row">
        <Emblem of={value} size={44} />
      </span>
      <Button variant="primary" onClick={close}>
        {t('cast.done')}
      </Button>
    </>
  );
  return (
    <>
      <button type="button" className="face-button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <Emblem of={value} size={size} />
        {t('cast.look')}
      </button>
      {choosing && (
        <Dialog title={t('cast.look')} footer={footer} onClose={close}>
          <FacePicker value={value} onChange={onChange} />
        </Dialog>
      )}
    </>
  );
}
