import type { Die } from '../random.ts';
import type { Recruit, Shapes } from '../state.ts';
import type { Language, Text } from '../text.ts';
import { candidatesFor, type Other, shuffled } from './choices.ts';
import type { HeroKit } from './kit.ts';
import { suggestHero } from './suggest.ts';

type Reader = { readonly language: Language; text(this: void, text: Text): string };

/** Heroes for a group that wants to begin at once. No two share a role or a name, nor an origin while there are enough. */
export function drawParty<G extends Shapes>(
  kit: HeroKit<G>,
  tables: G['tables'],
  size: number,
  { language, text }: Reader,
  die: Die,
): Recruit<G>[] {
  const origins = shuffled(kit.origins(tables), die);
  const others: Other[] = [];
  return shuffled(kit.roles, die)
    .slice(0, size)
    .flatMap(({ id: role }, place) => {
      const origin = origins[place % origins.length];
      const [picked] = origin ? shuffled(candidatesFor(origin, kit.names[language], others, die), die) : [];
      if (!origin || !picked) return [];
      others.push(picked);
      return suggestHero(kit, tables, { ...picked, origin: origin.id, role }, text);
    });
}
