import { Images } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
  readonly fit?: 'cover' | 'contain';
  readonly onChange: (pictured: Pictured) => void;
};

export function PictureField({ of, fit, onChange }: Props): ReactNode {
  const t = useT();
  const addPicture = useAddPicture();
  const [isPicking, setPicking] = useState(false);
  const upload = async (file: File): Promise<void> =>
    onChange({ ...NO_PICTURE, picture: (await addPicture(file)).id });
  return (
    <>
      {hasPicture(of) && <Picture of={of} fit={fit} className="writer-picture" />}
      <div className="row">
        <Button icon={Images} aria-haspopup="dialog" data-scenery onClick={() => setPicking(true)}>
          {t('writer.picture.ready')}
        </Button>
        <FileButton onFile={upload}>{t('writer.picture.own')}</FileButton>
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
