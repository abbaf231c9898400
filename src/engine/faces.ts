import type { Rules } from './rules.ts';
import type { Profile, Recruit, Shapes, State } from './state.ts';
import { type Emblem, HEROES } from './terms.ts';

/** A portrait on a colour. A photo goes before the portrait, for as long as its picture can be had. */
export type Face = Pick<Profile, 'emblem' | 'colour' | 'photo'>;

/** The portrait that was chosen, or else the one that follows from the sheet. */
export const emblemOf = <G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  { emblem, name, sheet, side = HEROES }: Recruit<G>,
): Emblem => emblem ?? rules.portraitOf(state, { name, sheet }, side === HEROES);
