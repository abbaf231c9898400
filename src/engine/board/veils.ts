import type { Host } from '../host.ts';
import { type Character, isHero, type Shapes, type State } from '../state.ts';
import { entryInto, isInside } from './geometry/plane.ts';
import type { Board, Line, Point } from './types.ts';

/** Whether the GM has hidden them, whatever a veil does. */
export const isHiddenByHand = ({ hidden, underVeil }: Pick<Character, 'hidden' | 'underVeil'>): boolean =>
  hidden && !underVeil;

/** board/veil: whether one would hide someone who stood there. */
export const isVeiledAt = <G extends Shapes>(board: Board, character: Character<G>, at: Point): boolean =>
  !isHero(character) && board.veils.some((veil) => isInside(veil, at));

/** board/veil: hides whoever is under one, and shows whoever no longer is. Returns whether they came into view. */
export function followVeils<G extends Shapes>({ board }: State<G>, character: Character<G>): boolean {
  const { at } = character;
  const isUnder = at && board && isVeiledAt(board, character, at);
  if (isUnder && !character.hidden) Object.assign(character, { hidden: true, underVeil: true });
  if (isUnder || !character.underVeil) return false;
  character.hidden = false;
  delete character.underVeil;
  return true;
}

export function settleVeils<G extends Shapes>(state: State<G>, io: Host): void {
  for (const character of state.cast) {
    if (followVeils(state, character))
      io.record?.({ key: 'event.revealed', who: character.id, rule: 'board/veil' });
  }
}

/** board/veil: a hero who steps under one lifts it. */
export function liftVeils<G extends Shapes>(
  state: State<G>,
  walker: Character<G>,
  path: Line,
  io: Host,
): void {
  const { board } = state;
  if (!board || !isHero(walker)) return;
  const veils = board.veils.filter((veil) => entryInto(veil, path) === undefined);
  if (veils.length === board.veils.length) return;
  state.board = { ...board, veils };
  io.record?.({ key: 'event.veil-lifted', who: walker.id, rule: 'board/veil' });
}
