import type { Shapes } from '../../state.ts';
import { gapBetween, radiusOf, type Survey } from '../survey.ts';
import type { Placed, Way } from '../types.ts';
import { type Gait, moveTo } from './approach.ts';
import { type Post, postAt, postsAbout } from './posts.ts';

/** What a shooter wants of a spot, besides a clear line to the target. */
export type Wishes<G extends Shapes> = {
  /** Beyond this gap the shot gets harder. */
  readonly range: number;
  /** Those who would come to blows, and the gap at which they couldn't do so in one turn. */
  readonly threats: readonly Placed<G>[];
  readonly safeGap: number;
};

/** What a spot is worth. Being a whole move out of range costs 1. */
const IN_COVER = 1;
const OUT_OF_HARM = 3;
const MOST_FOR_RANGE = 2;

/** A spot has to be this much better to be worth the walk. */
const WORTH_MOVING = 0.5;

/** A move to a plainly better place to shoot from: in range, in cover, and away from those who would close in. */
export function moveToVantage<G extends Shapes>(
  survey: Survey<G>,
  shooter: Placed<G>,
  target: Placed<G>,
  { range, threats, safeGap }: Wishes<G>,
  gait: Gait,
): Way | undefined {
  const worth = ({ at, isCovered }: Post): number => {
    let nearest = safeGap;
    for (const threat of threats) nearest = Math.min(nearest, gapBetween(survey, shooter, threat, at));
    const beyond = Math.max(0, gapBetween(survey, shooter, target, at) - range);
    return (
      (isCovered ? IN_COVER : 0) +
      (OUT_OF_HARM * nearest) / safeGap -
      Math.min(MOST_FOR_RANGE, beyond / gait.within)
    );
  };
  const here = postAt(survey.board, shooter.at, target.at);
  let toBeat = here ? worth(here) + WORTH_MOVING : -Infinity;
  if (toBeat > IN_COVER + OUT_OF_HARM) return undefined;
  const search = { within: gait.within, radius: radiusOf(survey, shooter), roams: toBeat <= OUT_OF_HARM };
  let best: Way | undefined;
  for (const post of postsAbout(survey.board, shooter.at, target.at, search)) {
    const value = worth(post);
    const way = (value > toBeat || (value === toBeat && !best)) && moveTo(survey, shooter, post.at, gait);
    if (way) [best, toBeat] = [way, value];
  }
  return best;
}
