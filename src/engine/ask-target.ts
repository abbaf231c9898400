import { isClear } from './board/geometry/sight.ts';
import { distance } from './board/geometry/plane.ts';
import { isPlaced } from './board/survey.ts';
import type { Form } from './form.ts';
import type { Character, CharacterId, State } from './state.ts';
import type { Text } from './text.ts';

type Targets<C extends Character> = {
  /** Who is to attack. */
  readonly actor: C;
  readonly everyone: readonly C[];
  /** Those of `everyone` who are up and against the actor. */
  readonly enemies: readonly C[];
  readonly initial: CharacterId | undefined;
  readonly inMelee: () => readonly C[];
};

/** Those in sight on a board, nearest first, then those who aren't on it, and then those behind walls. */
function byPosition(
  { board }: Pick<State, 'board'>,
  { at: from }: Character,
  others: readonly Character[],
): readonly Character[] {
  if (!board || !from) return others;
  const placed = others
    .filter(isPlaced)
    .sort((one, other) => distance(from, one.at) - distance(from, other.at));
  const inSight = placed.filter(({ at }) => isClear(board, from, at));
  return [...new Set([...inSight, ...others.filter(({ at }) => !at), ...placed])];
}

/** Asks whom to attack: an enemy who is up, the likeliest first, or on purpose anyone else. */
export function askAmongTargets<C extends Character>(
  form: Form,
  label: Text,
  state: Pick<State, 'board'>,
  { actor, everyone, enemies, initial, inMelee }: Targets<C>,
): C {
  const usual = enemies.length > 0 ? enemies : everyone;
  return form.who('target', label, usual, {
    initial,
    unusual: everyone.filter((other) => !usual.includes(other)),
    likeliest: () => [...inMelee(), ...byPosition(state, actor, usual)],
  });
}
