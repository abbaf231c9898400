import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import type { Command } from '../src/engine/perform.ts';
import { seededDie } from '../src/engine/random.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { isHero, type Recruit, type State } from '../src/engine/state.ts';
import type { Request } from '../src/table/request.ts';
import type { Store } from '../src/table/store.ts';
import type { View } from '../src/table/view.ts';
import { randomRequest } from '../test/live/client.ts';
import { exampleState, openTable } from '../test/open-table.ts';
import { accepted } from './live-server.ts';

export const SEATS = 6;

const die = seededDie('live');

/** Six heroes against six foes, made from the game's example. */
export function sixOnSix(game: Game): Recruit[] {
  const { cast } = exampleState(game);
  const sides = [cast.filter(isHero), cast.filter((each) => !isHero(each))];
  return sides.flatMap((side) => [...side, ...side, ...side].slice(0, SEATS).map(recruitOf));
}

function nextCommand(game: Game, state: State, cast: readonly Recruit[]): Command {
  const [actor] = game.rules.acting(state);
  if (actor !== undefined) return game.rules.decide(state, characterOf(state, actor));
  if (game.rules.round(state) !== null) return { do: 'next-round' };
  if (state.cast.length === 0) return { do: 'add', cast };
  const isOver = state.cast.some((each) => game.rules.vitals(state, each).down);
  return isOver ? { do: 'remove', who: state.cast.map(({ id }) => id) } : { do: 'start-fight' };
}

/** Fight after fight, by the characters' own tactics, each with a fresh `cast`. */
export const nextMove = (game: Game, view: View, cast: readonly Recruit[]): Request =>
  view.pending
    ? randomRequest(game, view, die)
    : { type: 'act', command: nextCommand(game, view.state, cast) };

/** A campaign in memory with at least this many actions, which ends on somebody's turn. */
export async function playedFor(
  game: Game,
  actions: number,
): Promise<{ id: string; store: Store; cast: Recruit[] }> {
  // Nobody is asked anything, so that each request is a whole action.
  const cast = sixOnSix(game).map((recruit): Recruit => ({ ...recruit, rolls: 'app', asked: false }));
  const state = newState(game, { cast });
  const { id, store, send, view } = await openTable(game, {
    ...state,
    settings: { ...state.settings, gentle: false },
  });
  while (view().revision < actions || game.rules.acting(view().state).length === 0) {
    await accepted(send(nextMove(game, view(), cast)));
  }
  return { id, store, cast };
}
