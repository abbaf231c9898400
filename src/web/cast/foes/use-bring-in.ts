import type { Recruit } from '../../../engine/state.ts';
import { say } from '../../../engine/text.ts';
import { headcount } from '../recruits.ts';
import { useCommand } from '../use-command.ts';

/** Puts copies at the table, so that nothing that befalls them reaches the bestiary or a saved encounter. */
export function useBringIn(): (cast: readonly Recruit[], hidden?: boolean) => Promise<boolean> {
  const give = useCommand();
  return (cast, hidden = false) =>
    give(
      { do: 'add', cast: hidden ? cast.map((recruit) => ({ ...recruit, hidden })) : cast },
      say('cast.brought-in', { count: headcount(cast) }),
    );
}
