import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Character } from '../../engine/state.ts';
import type { PendingView } from '../../table/view.ts';
import { isPrepared } from '../adventures/run/leaving.ts';
import { wantedOf } from '../app/summons.tsx';
import { useTable } from '../app/table-context.ts';

const running = () => import('../adventures/run/story-panel.tsx');
const StoryPanel = lazy(async () => ({ default: (await running()).StoryPanel }));
const StoryButton = lazy(async () => ({ default: (await running()).StoryButton }));
const FightChecks = lazy(async () => ({ default: (await running()).FightChecks }));
const ShownPanel = lazy(async () => ({
  default: (await import('../adventures/run/shown-panel.tsx')).ShownPanel,
}));

/** What an adventure puts on Play. Each is nothing, and fetches nothing, in a campaign that has none. */
type StorySlots = {
  /** It comes before all else. */
  readonly ahead?: ReactNode;
  /** For the GM's scene bar, while the story is folded away. */
  readonly button?: ReactNode;
  /** Over the GM's actions, likewise. */
  readonly checks?: ReactNode;
  /** Under a player's cast, while the fight or a question comes first. */
  readonly behind?: ReactNode;
  /** Whether the story has a waiting action's dice beside the button that called for them. */
  readonly asks?: (pending: PendingView) => boolean;
};

const suspended = (slot: ReactNode): ReactNode => <Suspense>{slot}</Suspense>;

export function useStorySlots(selected: Character | undefined): StorySlots {
  const table = useTable();
  const { game, state, isGm } = table;
  const isFight = game.rules.round(state) !== null;
  // The GM's own choice lasts until a fight begins or ends.
  const [chosen, setChosen] = useState<{ isFight: boolean; isOpen: boolean }>();
  if (chosen && chosen.isFight !== isFight) setChosen(undefined);
  const isOpen = chosen?.isOpen ?? !isFight;
  const flip = (): void => {
    setChosen({ isFight, isOpen: !isOpen });
    scrollTo(0, 0);
  };

  if (isGm) {
    if (!state.bookmark) return {};
    return isOpen
      ? { ahead: suspended(<StoryPanel onFold={flip} />), asks: isPrepared }
      : {
          button: suspended(<StoryButton onClick={flip} />),
          checks: selected && suspended(<FightChecks hero={selected} />),
        };
  }
  if (!(state.shown ?? state.people ?? state.handouts)) return {};
  const comesFirst = (state.spotlight ?? (!isFight && state.shown)) && wantedOf(table) === undefined;
  return comesFirst ? { ahead: suspended(<ShownPanel />) } : { behind: suspended(<ShownPanel brief />) };
}
