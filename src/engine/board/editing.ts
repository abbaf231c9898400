import { characterOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import { same, withChanges } from '../same.ts';
import { type CampaignCommandOf, type Character, isHero, type State } from '../state.ts';
import { counted, nameOf } from '../text.ts';
import { isOnBoard } from './geometry/ways.ts';
import { requireOnBoard } from './moves.ts';
import { spotNear, startOf } from './placing.ts';
import { rescaled, scaledPoint } from './rescale.ts';
import { requireWithinLimits } from './size.ts';
import type { Board, BoardRules, ThingKind } from './types.ts';
import { isInCurrent } from './water.ts';

export const THING_KINDS: readonly ThingKind[] = [
  'walls',
  'doors',
  'cover',
  'water',
  'veils',
  'ink',
  'floors',
  'props',
];

/** Whoever it has no room for is no longer on the board. */
function lay(state: State, board: Board | undefined, rules: BoardRules, scale?: number): void {
  if (board) requireWithinLimits(board);
  const isWet = ({ at }: Character): boolean => Boolean(at && state.board && isInCurrent(state.board, at));
  const wereWet = new Set(state.cast.filter(isWet));
  for (const character of state.cast)
    if (scale && character.at) character.at = scaledPoint(character.at, scale);
  if (board) state.board = board;
  else delete state.board;
  for (const character of state.cast) {
    if (!character.at || (board && isOnBoard(board, character.at))) continue;
    delete character.at;
    rules.placed(state, character);
  }
  for (const character of state.cast)
    if (character.at && isWet(character) !== wereWet.has(character)) rules.currentChanged?.(state, character);
}

export function setBoard(
  state: State,
  { board }: Omit<CampaignCommandOf<'set-board'>, 'do'>,
  io: Host,
  rules: BoardRules,
): void {
  if (!board && !state.board) refuse('refusal.no-board');
  lay(state, board ?? undefined, rules);
  io.record?.({ key: board ? 'event.board-set' : 'event.board-removed', rule: 'board/optional' });
}

/** Things are erased by what they are, so that two windows can't take the wrong one. */
function without<T>(things: readonly T[], erased: readonly T[]): T[] {
  const left = [...things];
  for (const thing of erased) {
    const index = left.findIndex((each) => same(each, thing));
    if (index < 0) refuse('refusal.not-drawn');
    left.splice(index, 1);
  }
  return left;
}

export type BoardEdit = Omit<CampaignCommandOf<'edit-board'>, 'do'>;

export function edited(before: Board, { add, erase, scale, ...backdrop }: BoardEdit): Board {
  const redrawn = THING_KINDS.filter((kind) => add?.[kind] ?? erase?.[kind]).map((kind) => [
    kind,
    [...without<unknown>(before[kind] ?? [], erase?.[kind] ?? []), ...(add?.[kind] ?? [])],
  ]);
  const after = withChanges(before, { ...Object.fromEntries(redrawn), ...backdrop });
  const { starts, ...rest } = after;
  const board = starts && !Object.values(starts).every((start) => isOnBoard(after, start)) ? rest : after;
  return scale === undefined ? board : rescaled(board, scale);
}

export function editBoard(
  state: State,
  command: CampaignCommandOf<'edit-board'>,
  io: Host,
  rules: BoardRules,
): void {
  const { do: _name, ...edit } = command;
  const board = edited(state.board ?? refuse('refusal.no-board'), edit);
  lay(state, board, rules, edit.scale);
  io.record?.({ key: 'event.board-edited', secret: true });
}

/** board/optional: the GM may put anyone anywhere at any time, which is no move. */
export function place(
  state: State,
  { who, at, near }: CampaignCommandOf<'place'>,
  io: Host,
  rules: BoardRules,
): void {
  const character = characterOf(state, who);
  const board = state.board ?? refuse('refusal.no-board', 'board/optional');
  if (at) requireOnBoard(board, at);
  if (at) character.at = near ? spotNear({ state, rules, board }, character, at) : at;
  else delete character.at;
  rules.placed(state, character);
  io.record?.({ key: at ? 'event.placed' : 'event.unplaced', who, rule: 'board/optional', secret: true });
}

export function deploy(
  state: State,
  { who }: Omit<CampaignCommandOf<'deploy'>, 'do'>,
  io: Host,
  rules: BoardRules,
): void {
  const board = state.board ?? refuse('refusal.no-board', 'board/optional');
  const cast = who.map((id) => characterOf(state, id));
  // Or those who are yet to be moved would stand in the way of the first.
  for (const character of cast) delete character.at;
  for (const character of cast)
    character.at = spotNear(
      { state, rules, board },
      character,
      startOf(board, isHero(character) ? 'heroes' : 'foes'),
    );
  for (const character of cast) rules.placed(state, character);
  const values = counted(cast.map(nameOf));
  io.record?.({ key: 'event.deployed', values, rule: 'board/optional', secret: true });
}
