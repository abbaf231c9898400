import type { Field } from '../../engine/fill-form.ts';
import type { Character } from '../../engine/state.ts';

export type WhoField = Extract<Field, { kind: 'who' }>;

/** Two rows of a phone, or one of a laptop. */
const MOST_AT_FIRST = 4;

type Shortlist = { readonly first: readonly Character[]; readonly rest: readonly Character[] };

/** A short list keeps the cast's order, so that everyone is where they were last time. A long one goes by likelihood. */
export function shortlistOf({ candidates, unusual = [], initial, likeliest }: WhoField): Shortlist {
  if (candidates.length <= MOST_AT_FIRST) return { first: candidates, rest: unusual };
  const likely = [...candidates.filter(({ id }) => id === initial), ...(likeliest?.() ?? [])];
  const first = [...new Set([...likely, ...candidates])]
    .filter((each) => candidates.includes(each))
    .slice(0, MOST_AT_FIRST);
  // The rest are looked for by name, and so are in the cast's order.
  return { first, rest: [...candidates.filter((each) => !first.includes(each)), ...unusual] };
}
