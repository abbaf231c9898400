import { type ReactNode, useMemo } from 'react';
import type { AdventureScene } from '../../../engine/adventures/types.ts';
import { listOf } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Notice } from '../../ui/notice.tsx';
import { lostRowsIn } from './lost-rows.ts';

type Props = Pick<AdventureScene, 'cues' | 'encounter' | 'loot'>;

/** Said while there is time to mend it, and not with players waiting. */
export function LostRowsNotice({ cues, encounter, loot }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const lost = useMemo(
    () => lostRowsIn(game, state, { cues, encounter, loot }),
    [game, state, cues, encounter, loot],
  );
  return lost.length > 0 && <Notice tone="warn">{t('writer.lost-rows', { names: listOf(lost) })}</Notice>;
}
