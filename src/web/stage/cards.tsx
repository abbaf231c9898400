import type { ReactNode } from 'react';

/**
 * A card that takes the stage once the dice have been shown and no hero is asked anything. It is shrunk to fit, and a rem
 * is a 45th of the screen's height.
 */
export function useCard(): ReactNode {
  return undefined;
}
