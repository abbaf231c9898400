import type { State } from '../state.ts';
import type { GivenHandout, PresentPerson } from './types.ts';

export type Spotlight =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'person'; readonly person: PresentPerson }
  | { readonly kind: 'handout'; readonly handout: GivenHandout };

/** The one thing that the GM is showing now. It is the same in a player's state. */
export function spotlightOf({ spotlight, shown, people, handouts }: State): Spotlight | undefined {
  if (spotlight?.kind === 'text') return shown?.text ? { kind: 'text', text: shown.text } : undefined;
  if (spotlight?.kind === 'person') {
    const person = people?.find(({ id }) => id === spotlight.id);
    return person && { kind: 'person', person };
  }
  const handout = spotlight && handouts?.find(({ id }) => id === spotlight.id);
  return handout && { kind: 'handout', handout };
}
