import { useMemo, useState } from 'react';
import { signOf } from '../../engine/endings/signs.ts';
import type { Game } from '../../engine/game.ts';
import { isHero, type State } from '../../engine/state.ts';
import { type Ending, latestEnding } from '../../table/endings/latest.ts';
import { isLongPause, recentlyKnown } from '../../table/endings/reading.ts';
import { useTable } from '../app/table-context.ts';

const isOld = ({ entry }: Ending): boolean => isLongPause(Date.parse(entry.at), Date.now());

/** Another fight has begun in secret, or the GM has ended this one by clearing its scene away. */
const isPutAway = ({ rules, endings }: Game, state: State, { entry }: Ending): boolean =>
  rules.round(state) !== null ||
  (entry.events.slice(0, 1).some((first) => signOf(endings.signs, first) === 'over') &&
    state.cast.every((each) => isHero(each) || each.hidden));

/** The fight's card, the good night or the "last time…" that is up now. It follows from the log, so undo takes it away. */
export function useEnding(): Ending | undefined {
  const { game, view } = useTable();
  const ending = useMemo(() => {
    const latest = latestEnding(game.endings.signs, recentlyKnown(view));
    if (latest?.kind === 'fight' && isPutAway(game, view.state, latest)) return undefined;
    return latest?.kind === 'good-night' && isOld(latest) ? undefined : latest;
  }, [game, view]);
  // Showing a text again leaves no trace in the players' log, but is the next thing all the same.
  const [upstaged, setUpstaged] = useState<string>();
  const key = ending && keyOf(ending);
  if (view.state.spotlight && upstaged !== key) setUpstaged(key);
  return key === upstaged ? undefined : ending;
}

/** The same for as long as an ending is the same one, whatever is undone and played again. */
export const keyOf = ({ entry }: Ending): string => `${entry.number} ${entry.at}`;
