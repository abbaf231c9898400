import { refuse } from '../refusal.ts';
import type { Recruit, Shapes } from '../state.ts';
import { keyFor, type Text } from '../text.ts';
import type { HeroKit } from './kit.ts';
import type { Picks } from './picks.ts';

type Wanted = Pick<Picks, 'origin' | 'role' | 'name'> & Partial<Picks>;

/** A sound hero with gear. What is written on the sheet is users' text from here on, so it is translated once. */
export function suggestHero<G extends Shapes>(
  kit: HeroKit<G>,
  tables: G['tables'],
  { origin, role, name, emblem, colour }: Wanted,
  translate: (text: Text) => string,
): Recruit<G> {
  const from = kit.origins(tables).find(({ id }) => id === origin);
  if (!from || !kit.roles.some(({ id }) => id === role)) refuse('refusal.no-such-pick');
  return {
    name,
    emblem: emblem ?? from.faces[0]?.[0],
    colour,
    suggestedAs: translate(keyFor('role', role)),
    ...kit.outfit(tables, origin, role, translate),
  };
}
