import type { Encounter } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { bringingIn } from '../../board/deploy.ts';
import { toast } from '../../ui/toast.tsx';
import { headcount } from '../recruits.ts';

/** Puts copies at the table, so that nothing that befalls them reaches the bestiary or a saved encounter. */
export function useBringIn(): (foes: Omit<Encounter, 'name'>, hidden?: boolean) => Promise<boolean> {
  const t = useT();
  const { game, state, act } = useTable();
  return async ({ cast, board }, hidden = false) => {
    const recruits = hidden ? cast.map((recruit) => ({ ...recruit, hidden })) : cast;
    const [first, ...also] = bringingIn(game, state, recruits, board);
    if (!first || !(await act(first, also.length > 0 ? { also } : {}))) return false;
    toast(t('cast.brought-in', { count: headcount(cast) }));
    return true;
  };
}
