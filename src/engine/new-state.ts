import { requireWithinLimits } from './board/size.ts';
import type { Board } from './board/types.ts';
import { defaultOptions, type Game } from './game.ts';
import { enlist } from './recruit.ts';
import type { Recruit, Shapes, State } from './state.ts';

type Setup<G extends Shapes = Shapes> = {
  readonly name?: string;
  readonly options?: Partial<G['options']>;
  readonly tables?: Partial<G['tables']>;
  readonly board?: Board;
  readonly cast?: readonly Recruit<G>[];
};

export function newState<G extends Shapes>(game: Game<G>, setup: Setup<G> = {}): State<G> {
  const state: State<G> = {
    game: game.id,
    name: setup.name ?? '',
    notes: '',
    settings: { gentle: game.gentleByDefault, odds: true, foeHealth: 'words' },
    options: { ...defaultOptions(game), ...setup.options } as G['options'],
    tables: { ...game.tables, ...setup.tables },
    modifiers: [],
    bestiary: [],
    encounters: [],
    archive: [],
    cast: [],
    nextId: 1,
    clock: 0,
    scene: game.rules.freshScene(),
  };
  if (setup.board) requireWithinLimits((state.board = setup.board));
  for (const recruit of setup.cast ?? []) enlist(game.rules, state, recruit, setup.cast);
  return state;
}
