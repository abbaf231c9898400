import { emblemOf } from '../../engine/faces.ts';
import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import { isHero, type State } from '../../engine/state.ts';

/** Release 1 made each new hero a star. These edits give them the portraits that they would get today. */
export const facesForStars = ({ rules }: Game, state: State): Command[] =>
  state.cast
    .filter((each) => isHero(each) && each.emblem === 'star' && each.photo === undefined)
    .map((hero) => ({
      do: 'edit',
      who: hero.id,
      profile: { emblem: emblemOf(rules, state, { ...hero, emblem: undefined }) },
    }));
