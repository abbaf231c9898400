import type { ReactNode } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { Face } from '../../engine/faces.ts';
import type { Character } from '../../engine/state.ts';
import { useTable, viewNow } from '../app/table-context.ts';
import { editsTo } from '../cast/editor/edits.ts';
import { useSelfSavingDraft } from '../drafts/use-self-saving.ts';
import { FaceButton } from './face-button.tsx';

const faceOf = ({ emblem, colour, photo }: Face): Face => ({ emblem, colour, photo });

/** A face on its sheet, for whoever may change it. All that is tried in the picker makes one action, when it is left. */
export function OwnFace({ character }: { readonly character: Character }): ReactNode {
  const table = useTable();
  const { id } = character;
  const { value, change, save, discard } = useSelfSavingDraft(`face/${id}`, faceOf(character), {
    saved() {
      const now = findCharacter(viewNow(table).state, id);
      return now && faceOf(now);
    },
    async send(tried, saved): Promise<boolean> {
      const { profile } = editsTo(table, { ...character, ...saved }, { ...character, ...faceOf(tried) });
      const isTaken = await table.act({ do: 'edit', who: id, profile });
      // The sheet must not go on showing a face that nobody else sees.
      if (!isTaken) discard();
      return isTaken;
    },
  });
  return <FaceButton value={value} size={68} onChange={change} onClose={save} />;
}
