import {
  BookOpenText,
  MoonStar,
  Image,
  NotebookPen,
  ScrollText,
  Dices,
  Gem,
  Swords,
  Users,
} from 'lucide-react';
import type { AdventureScene } from '../../../engine/adventures/types.ts';
import { NOTE_LENGTH } from '../../../engine/endings/schema.ts';
import type { Translate } from '../../app/language.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { hasPicture } from '../picture.tsx';
import type { Part } from './page.tsx';
import { NO_PICTURE, PictureField } from './picture-field.tsx';
import { ProseField } from './text-fields.tsx';
import type { Pen } from './use-writing.ts';

export const PART_ICONS = {
  picture: Image,
  text: BookOpenText,
  notes: NotebookPen,
  people: Users,
  cues: Dices,
  encounter: Swords,
  handouts: ScrollText,
  loot: Gem,
  recap: MoonStar,
} as const;

type Written = Pick<AdventureScene, 'text' | 'notes' | 'picture' | 'scenery'>;

export const prosePart = (t: Translate, id: 'text' | 'notes', of: Written, pen: Pen<Written>): Part => ({
  id,
  icon: PART_ICONS[id],
  isThere: of[id] !== undefined,
  clear: () => pen.set({ [id]: undefined }),
  body: (
    <ProseField
      isTitled
      label={t(`writer.part.${id}`)}
      value={of[id]}
      onChange={(text) => pen.type({ [id]: text })}
    />
  ),
});

type Recapped = Pick<AdventureScene, 'recap'>;

export const recapPart = (t: Translate, { recap }: Recapped, pen: Pen<Recapped>): Part => ({
  id: 'recap',
  icon: PART_ICONS.recap,
  isThere: recap !== undefined,
  clear: () => pen.set({ recap: undefined }),
  body: (
    <div className="writer-prose" data-titled>
      <TextArea
        label={t('writer.part.recap')}
        value={recap ?? ''}
        rows={2}
        maxLength={NOTE_LENGTH}
        data-first
        onChange={(text) => pen.type({ recap: text || undefined })}
      />
    </div>
  ),
});

export const picturePart = (id: 'picture' | 'cover', of: Written, pen: Pen<Written>): Part => ({
  id,
  icon: PART_ICONS.picture,
  isThere: hasPicture(of),
  clear: () => pen.set(NO_PICTURE),
  body: <PictureField of={of} onChange={pen.set} />,
});
