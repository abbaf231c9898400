import { type ReactNode, useState } from 'react';
import type { Face } from '../../engine/faces.ts';
import type { Character } from '../../engine/state.ts';
import { useTable } from '../app/table-context.ts';
import { editsTo } from '../cast/editor/edits.ts';
import { FaceButton } from './face-button.tsx';

/** A face on its sheet, for whoever may change it. All that is tried in the picker makes one action, when it closes. */
export function OwnFace({ character }: { readonly character: Character }): ReactNode {
  const table = useTable();
  const [tried, setTried] = useState<Face>();
  async function save(): Promise<void> {
    const { profile } = editsTo(table, character, { ...character, ...tried });
    if (profile) await table.act({ do: 'edit', who: character.id, profile });
    setTried((now) => (now === tried ? undefined : now));
  }
  return <FaceButton value={tried ?? character} size={68} onChange={setTried} onClose={() => void save()} />;
}
