import { findCharacter } from '../engine/cast.ts';
import { withNewOnesSecret } from '../engine/conditions/secrecy.ts';
import type { Game } from '../engine/game.ts';
import { type Action, tried } from '../engine/hosts/table-host.ts';
import { same } from '../engine/same.ts';
import type { Character, State } from '../engine/state.ts';

type Status = Readonly<Record<string, unknown>>;

/** What can be believed of a status. Players never have the secret conditions. A belief in none is stored as an empty one. */
function believable(status: Character['status']): Status {
  const known = { ...status, conditions: status.conditions ?? [], powersUsed: status.powersUsed ?? {} };
  delete known.secretConditions;
  return known;
}

/** The state without what secret actions have done to anyone's status. */
export function asBelieved({ believed, ...state }: State): State {
  const cast = state.cast.map((each) => {
    const status = { ...each.status, ...believed?.[each.id] };
    if (same(status.powersUsed, {})) delete status.powersUsed;
    return { ...each, status };
  });
  return { ...state, cast };
}

/** What an open action does from where players think that things stand. It may well set what was already so. */
function imagined(game: Game, before: State, action: Action): State | undefined {
  const result = tried(game, asBelieved(before), { ...action, force: true });
  return result?.status === 'done' ? result.state : undefined;
}

/**
 * The state after an action, with what players believe brought up to date. What a secret action does to someone whom
 * it neither harms nor heals stays unknown to them, field by field, until an open action sets that field.
 */
export function withBeliefs(
  game: Game,
  before: State,
  result: State,
  action: Action,
  secret: boolean,
): State {
  const after = secret ? withNewOnesSecret(before, result) : result;
  const { believed: old, ...plain } = after;
  if (!secret && !old) return after;
  const expected = secret ? undefined : imagined(game, before, action);
  const mistakesAbout = (character: Character): Status => {
    const earlier = findCharacter(before, character.id);
    const beliefs: Status = { ...old?.[character.id] };
    if (!earlier) return beliefs;
    const [was, is] = [believable(earlier.status), believable(character.status)];
    const imaginedOne = expected && findCharacter(expected, character.id);
    const isUnnoticed =
      secret && same(game.rules.vitals(before, earlier), game.rules.vitals(after, character));
    const thought: Status = {
      ...was,
      ...beliefs,
      ...(imaginedOne && believable(imaginedOne.status)),
    };
    const mistaken = Object.keys(is).filter((field) => {
      const staysUnknown = same(was[field], is[field]) ? field in beliefs : isUnnoticed;
      return staysUnknown && !same(thought[field], is[field]);
    });
    return Object.fromEntries(mistaken.map((field) => [field, thought[field]]));
  };
  const believed = [
    ...after.cast.map((character) => [character.id, mistakesAbout(character)] as const),
    ...after.archive.map(({ id }) => [id, old?.[id] ?? {}] as const),
  ].filter(([, mistakes]) => Object.keys(mistakes).length > 0);
  return believed.length > 0 ? { ...plain, believed: Object.fromEntries(believed) } : plain;
}
