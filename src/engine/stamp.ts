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

/** Gives a function that adds the fields of `whole` that a literal like `usual` lacks. */
function completer<T extends object>(usual: T, whole: T): (literal: T) => T {
  const others = Object.fromEntries(Object.entries(whole).filter(([key]) => !(key in usual)));
  return Object.keys(others).length > 0 ? (literal) => Object.assign(literal, others) : (literal) => literal;
}

const characterLiteral = <G extends Shapes>(of: Character<G>, status: G['status']): Character<G> => ({
  id: of.id,
  name: of.name,
  side: of.side,
  emblem: of.emblem,
  colour: of.colour,
  notes: of.notes,
  hidden: of.hidden,
  rolls: of.rolls,
  tactics: of.tactics,
  asked: of.asked,
  sheet: of.sheet,
  status,
});

const stateLiteral = <G extends Shapes>(
  of: State<G>,
  cast: State<G>['cast'],
  scene: G['scene'],
): State<G> => ({
  game: of.game,
  name: of.name,
  notes: of.notes,
  settings: of.settings,
  options: of.options,
  tables: of.tables,
  modifiers: of.modifiers,
  bestiary: of.bestiary,
  encounters: of.encounters,
  archive: of.archive,
  cast,
  nextId: of.nextId,
  clock: of.clock,
  scene,
});

function characterStamp<G extends Shapes>(
  rules: Blanks<G>,
  state: State<G>,
  character: Character<G>,
): () => Character<G> {
  const usual = characterLiteral(character, character.status);
  const complete = completer(usual, character);
  const status = stampFrom(() => rules.freshStatus(state, usual.sheet), usual.status);
  return () => complete(characterLiteral(usual, status()));
}

/**
 * Gives a function that forks one state, for when it is forked thousands of times. What `fork` would copy is made of
 * literals and the game's own fresh objects instead. That is quicker, and the rules run quicker on it too, since all
 * objects of a kind then have one hidden class, which spread copies don't.
 */
export function stampOf<G extends Shapes>(rules: Blanks<G>, state: State<G>): () => State<G> {
  const usual = stateLiteral(state, state.cast, state.scene);
  const complete = completer(usual, state);
  const model = complete(stateLiteral(usual, state.cast, state.scene));
  const characters = state.cast.map((character) => characterStamp(rules, model, character));
  const scene = stampFrom(() => rules.freshScene(), state.scene);
  return () => {
    const cast: Character<G>[] = [];
    for (const stamp of characters) cast.push(stamp());
    return complete(stateLiteral(usual, cast, scene()));
  };
}
