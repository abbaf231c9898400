import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { isHero, type State } from '../src/engine/state.ts';
import { exampleOnBoard } from './open-table.ts';

type Size = { readonly heroes: number; readonly crowd: number; readonly onBoard: boolean };

/** The game's example with more in it: its heroes over again, its first foe as `Boss`, and its last as `Thug 1`… */
export function crowdedExample(game: Game, { heroes, crowd, onBoard }: Size): State {
  const { cast, board } = exampleOnBoard(game);
  const recruits = cast.map((each) => ({ ...recruitOf(each), at: onBoard ? each.at : undefined }));
  const party = recruits.filter((_, at) => isHero(cast[at]!));
  const foes = recruits.filter((each) => !party.includes(each));
  return newState(game, {
    board: onBoard ? board : undefined,
    cast: [
      ...party.map((hero, at) => ({ ...hero, count: Math.ceil((heroes - at) / party.length) })),
      { ...foes[0]!, name: 'Boss' },
      { ...foes.at(-1)!, name: 'Thug', count: crowd },
    ],
  });
}
