import { requireOnBoard } from './board/moves.ts';
import { spotNear } from './board/placing.ts';
import { followVeils, isHiddenByHand } from './board/veils.ts';
import { bringConditions } from './conditions/arrival.ts';
import { emblemOf } from './faces.ts';
import { copy } from './fork.ts';
import { LIMITS } from './limits.ts';
import { freeName, freeNames } from './names.ts';
import { refuse } from './refusal.ts';
import type { Rules } from './rules.ts';
import type { Character, Recruit, Shapes, State } from './state.ts';
import { COLOURS, HEROES } from './terms.ts';
import { say } from './text.ts';

const everyone = <G extends Shapes>(state: State<G>): Character<G>[] => [...state.cast, ...state.archive];

export const namesOf = (named: readonly { readonly name: string }[]): string[] =>
  named.map(({ name }) => name);

/** One who comes back from the archive keeps their name, unless someone has taken it. */
export function nameOnReturn({ cast }: State, name: string): string {
  const taken = namesOf(cast);
  return freeName(name, taken, taken);
}

function freeId<G extends Shapes>(state: State<G>, wanted: string | undefined): string {
  const taken = new Set(everyone(state).map((character) => character.id));
  let id = wanted;
  while (id === undefined || taken.has(id)) id = `c${state.nextId++}`;
  return id;
}

export function requireRoom<G extends Shapes>(state: State<G>, count: number): void {
  if (state.cast.length + count > LIMITS.cast) refuse(say('refusal.cast-full', { limit: LIMITS.cast }));
}

/** Adds a recruit to the cast, as one character or as several. `company` are all who come together. */
export function enlist<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  recruit: Recruit<G>,
  company: readonly { readonly name: string }[] = [],
): Character<G>[] {
  const { count = 1, side = HEROES, sheet, at } = recruit;
  const { board } = state;
  requireRoom(state, count);
  if (at) requireOnBoard(board, at);
  const hero = side === HEROES;
  const colour = recruit.colour ?? COLOURS[(state.cast.length * 3) % COLOURS.length] ?? 'grey';
  // A player may have chosen the name, and a number after it would tell of someone hidden.
  const namesakes =
    recruit.suggestedAs && !recruit.hidden ? state.cast.filter(({ hidden }) => !hidden) : state.cast;
  return freeNames(recruit.name, count, namesOf(namesakes), namesOf(company)).map((name, index) => {
    const character: Character<G> = {
      id: freeId(state, recruit.id),
      name,
      side,
      emblem: emblemOf(rules, state, recruit),
      colour,
      ...(recruit.photo && { photo: recruit.photo }),
      notes: recruit.notes ?? '',
      hidden: recruit.hidden ?? false,
      rolls: recruit.rolls ?? (hero ? 'hand' : 'app'),
      tactics: recruit.tactics ?? 'sensible',
      asked: recruit.asked ?? hero,
      ...(recruit.takenOver && { takenOver: true }),
      ...(recruit.powers && { powers: recruit.powers }),
      ...(recruit.items && { items: recruit.items }),
      ...(recruit.cash !== undefined && { cash: recruit.cash }),
      ...(recruit.ownNotes && { ownNotes: recruit.ownNotes }),
      ...(recruit.suggestedAs && { suggestedAs: recruit.suggestedAs }),
      sheet,
      status: { ...rules.freshStatus(state, sheet, recruit.status), ...copy(recruit.status) },
    };
    bringConditions(state, character, recruit.id !== undefined);
    if (recruit.leader) character.leader = true;
    if (at && board) {
      character.at = index === 0 ? at : spotNear({ state, rules: rules.board, board }, character, at);
      followVeils(state, character);
    }
    state.cast = [...state.cast, character];
    return character;
  });
}

/** A character as a recruit again, rested and whole: for a copy, the bestiary or a file. */
export function recruitOf<G extends Shapes>(character: Character<G>): Recruit<G> {
  const { id: _id, status: _status, veil: _veil, at: _at, underVeil: _underVeil, ...recruit } = character;
  return { ...recruit, hidden: isHiddenByHand(character) };
}
