import { copy } from './fork.ts';
import type { Rules } from './rules.ts';
import type { Character, Shapes, State } from './state.ts';

export type Blanks<G extends Shapes> = Pick<Rules<G>, 'freshStatus' | 'freshScene'>;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Works out once how `wanted` differs from a blank, and gives a function that fills in another blank so. */
function fillerFor(blank: Fields, wanted: Fields): (fresh: Fields) => void {
  const steps = Object.entries(wanted).flatMap(([key, value]): ((fresh: Fields) => void)[] => {
    const usual = blank[key];
    if (JSON.stringify(usual) === JSON.stringify(value)) return [];
    const sameFields =
      isFields(usual) && isFields(value) && Object.keys(usual).every((name) => name in value);
    if (!sameFields) return [(fresh) => (fresh[key] = copy(value))];
    const fill = fillerFor(usual, value);
    return [(fresh) => fill(fresh[key] as Fields)];
  });
  return (fresh) => {
    for (const step of steps) step(fresh);
  };
}

function stampFrom<T extends object>(blank: () => T, wanted: T): () => T {
  const fill = fillerFor(blank() as Fields, wanted as Fields);
  return () => {
    const fresh = blank();
    fill(fresh as Fields);
    return fresh;
  };
}

function characterStamp<G extends Shapes>(
  rules: Blanks<G>,
  state: State<G>,
  character: Character<G>,
): () => Character<G> {
  const status = stampFrom(() => rules.freshStatus(state, character.sheet), character.status);
  return () => ({ ...character, status: status() });
}

/**
 * Gives a function that forks one state, for when it is forked thousands of times. What `fork` would copy is made of
 * the game's own fresh objects instead. That is quicker, and the rules run quicker on it too, since all objects of a
 * kind then have one hidden class.
 */
export function stampOf<G extends Shapes>(rules: Blanks<G>, state: State<G>): () => State<G> {
  const characters = state.cast.map((character) => characterStamp(rules, state, character));
  const scene = stampFrom(() => rules.freshScene(), state.scene);
  return () => {
    const cast: Character<G>[] = [];
    for (const stamp of characters) cast.push(stamp());
    return { ...state, cast, scene: scene() };
  };
}
