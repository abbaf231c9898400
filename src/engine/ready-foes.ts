import type { ReadyFoe } from './game.ts';
import type { Recruit, Shapes } from './state.ts';
import { keyFor, type Text } from './text.ts';

/** One of the game's own foes, with their name in the reader's language. */
export const readyRecruit = <G extends Shapes>(
  { id, ...foe }: ReadyFoe<G>,
  translate: (text: Text) => string,
): Recruit<G> => ({ ...foe, name: translate(keyFor('foe', id)), side: 'foes' });
