import { subjectsOf } from './authority.ts';
import type { Game } from './game.ts';
import { tried } from './hosts/table-host.ts';
import type { Command } from './perform.ts';
import type { RollQuestion } from './question.ts';
import type { State } from './state.ts';
import type { Sum } from './sum.ts';

/** For an action that begins with someone else's roll: the actor's own number, if it has been added up by then. */
export function ownSumBefore(
  game: Game,
  state: State,
  command: Command,
  roll: RollQuestion,
  waive: readonly string[] = [],
): Sum | undefined {
  const [actor] = subjectsOf(game, command);
  if (actor === undefined || roll.by === actor) return undefined;
  const { reckonings = [] } = tried(game, state, { command, answers: {}, waive }) ?? {};
  return reckonings.findLast(({ sum }) => sum.who === actor && sum.purpose === roll.need?.purpose)?.sum;
}
