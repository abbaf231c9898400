import type { ReactNode } from 'react';
import { GoodNight, LastTime } from '../endings/evening-cards.tsx';
import { FightCard } from '../endings/fight-card.tsx';
import { useEnding } from '../endings/use-ending.ts';

/**
 * A card that takes the stage once the dice have been shown and no hero is asked anything. It is shrunk to fit, and a rem
 * is a 45th of the screen's height.
 */
export function useCard(): ReactNode {
  const ending = useEnding();
  if (ending?.kind === 'fight') return <FightCard ending={ending} onStage />;
  if (ending?.kind === 'good-night') return <GoodNight ending={ending} onStage />;
  return ending && <LastTime text={ending.text} onStage />;
}
