import { spotNear, startOf } from '../../engine/board/placing.ts';
import type { Board } from '../../engine/board/types.ts';
import { fork } from '../../engine/fork.ts';
import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import { LIMITS } from '../../engine/limits.ts';
import { enlist } from '../../engine/recruit.ts';
import { type Character, isHero, type Recruit, type State } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';

const takeOff = (cast: readonly Character[]): Command[] =>
  cast.filter(({ at }) => at).map(({ id }) => ({ do: 'place', who: id, at: null }));

/** The command that puts these on the board, each side at its start, if there are any. */
export const deploy = (cast: readonly Character[]): Command[] =>
  cast.length > 0 ? [{ do: 'deploy', who: cast.map(({ id }) => id) }] : [];

export const unplaced = ({ at: _at, ...recruit }: Recruit): Recruit => recruit;

/** Recruits with a free spot each, by their side's start, if there is a board. Those who have a spot keep it. */
function withSpots({ rules }: Game, state: State, cast: readonly Recruit[]): Recruit[] {
  const { board } = state;
  if (!board) return [...cast];
  const trial = fork(state);
  return cast.map((recruit) => {
    // It is for the table to say that there is no room.
    if (trial.cast.length + (recruit.count ?? 1) > LIMITS.cast) return recruit;
    const start = startOf(board, (recruit.side ?? HEROES) === HEROES ? 'heroes' : 'foes');
    const [probe] = enlist(rules, fork(trial), { ...recruit, count: 1, at: start });
    const at = recruit.at ?? (probe && spotNear({ state: trial, rules: rules.board, board }, probe, start));
    enlist(rules, trial, { ...recruit, at });
    return { ...recruit, at };
  });
}

/** The commands that bring foes to the table. With a board of their own, the heroes go to its start. */
export function bringingIn(game: Game, state: State, cast: readonly Recruit[], board?: Board): Command[] {
  const add = (recruits: Recruit[]): Command[] =>
    recruits.length > 0 ? [{ do: 'add', cast: recruits }] : [];
  if (!board) return add(withSpots(game, state, cast.map(unplaced)));
  return [
    { do: 'set-board', board },
    ...takeOff(state.cast.filter((each) => !isHero(each))),
    ...add(withSpots(game, { ...state, board, cast: [] }, cast)),
    ...deploy(state.cast.filter(isHero)),
  ];
}
