import { Images, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useT } from '../../app/language.tsx';
import { FileButton } from '../../files/file-button.tsx';
import { useAddPicture } from '../../pictures/use-add-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { hasPicture, Picture, type Pictured } from '../picture.tsx';
import { SceneryPicker } from '../scenery-picker.tsx';

export const NO_PICTURE: Pictured = { picture: undefined, scenery: undefined };

type Props = {
  readonly of: Pictured;
  /** It is shown whole, and can be taken away from here. */
  readonly isHandout?: boolean;
  readonly onChange: (pictured: Pictured) => void;
};

export function PictureField({ of, isHandout = false, onChange }: Props): ReactNode {
  const t = useT();
  const addPicture = useAddPicture('paper');
  const [isPicking, setPicking] = useState(false);
  // A large photo takes a while, and what is typed meanwhile must not be changed back.
  const latest = useRef(onChange);
  useEffect(() => {
    latest.current = onChange;
  });
  const upload = async (file: File): Promise<void> => {
    const { id } = await addPicture(file);
    latest.current({ ...NO_PICTURE, picture: id });
  };
  return (
    <>
      {hasPicture(of) && <Picture of={of} fit={isHandout ? 'contain' : 'cover'} className="writer-picture" />}
      <div className="row">
        <Button icon={Images} aria-haspopup="dialog" data-scenery onClick={() => setPicking(true)}>
          {t('writer.picture.ready')}
        </Button>
        <FileButton onFile={upload}>{t('writer.picture.own')}</FileButton>
        {isHandout && hasPicture(of) && (
          <Button variant="quiet" icon={X} onClick={() => onChange(NO_PICTURE)}>
            {t('cast.remove', { name: 'writer.part.picture' })}
          </Button>
        )}
      </div>
      {isPicking && (
        <Dialog wide title={t('writer.picture.ready')} onClose={() => setPicking(false)}>
          <SceneryPicker
            value={of.scenery}
            onChange={(scenery) => {
              onChange({ ...NO_PICTURE, scenery });
              setPicking(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
