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

/** Adds the optional fields, and any that the literal doesn't know. */
const adding = (others: object): (<T extends object>(usual: T) => T) =>
  Object.keys(others).length > 0 ? (usual) => Object.assign(usual, others) : (usual) => usual;

function characterStamp<G extends Shapes>(
  rules: Blanks<G>,
  state: State<G>,
  character: Character<G>,
): () => Character<G> {
  const { id, name, side, emblem, colour, notes, hidden, rolls, tactics, asked, sheet, status, ...others } =
    character;
  const freshStatus = stampFrom(() => rules.freshStatus(state, sheet), status);
  const complete = adding(others);
  return () =>
    complete({
      id,
      name,
      side,
      emblem,
      colour,
      notes,
      hidden,
      rolls,
      tactics,
      asked,
      sheet,
      status: freshStatus(),
    });
}

/** Gives a function that makes the state again, with another cast and scene. */
function frameOf<G extends Shapes>(state: State<G>): (cast: State<G>['cast'], scene: G['scene']) => State<G> {
  const {
    game,
    name,
    notes,
    settings,
    options,
    tables,
    modifiers,
    bestiary,
    encounters,
    archive,
    nextId,
    clock,
    cast: _cast,
    scene: _scene,
    ...others
  } = state;
  const complete = adding(others);
  return (cast, scene) =>
    complete({
      game,
      name,
      notes,
      settings,
      options,
      tables,
      modifiers,
      bestiary,
      encounters,
      archive,
      cast,
      nextId,
      clock,
      scene,
    });
}

/**
 * Gives a function that forks one state, for when it is forked thousands of times. What `fork` would copy is made of
 * literals and the game's own fresh objects instead. That is quicker, and the rules run quicker on it too, since all
 * objects of a kind then have one hidden class, which spread copies don't.
 */
export function stampOf<G extends Shapes>(rules: Blanks<G>, state: State<G>): () => State<G> {
  const frame = frameOf(state);
  const framed = frame(state.cast, state.scene);
  const characters = state.cast.map((character) => characterStamp(rules, framed, character));
  const scene = stampFrom(() => rules.freshScene(), state.scene);
  return () => {
    const cast: Character<G>[] = [];
    for (const stamp of characters) cast.push(stamp());
    return frame(cast, scene());
  };
}
