import { BookOpenText, Image, NotebookPen, ScrollText, Dices, Gem, Swords, Users } from 'lucide-react';
import type { AdventureScene } from '../../../engine/adventures/types.ts';
import type { Translate } from '../../app/language.tsx';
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

export const picturePart = (id: 'picture' | 'cover', of: Written, pen: Pen<Written>): Part => ({
  id,
  icon: PART_ICONS.picture,
  isThere: hasPicture(of),
  clear: () => pen.set(NO_PICTURE),
  body: <PictureField of={of} onChange={pen.set} />,
});
