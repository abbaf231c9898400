import type { Board, Point } from '../src/engine/board/types.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { simulate } from '../src/engine/simulation/simulate.ts';
import type { Recruit } from '../src/engine/state.ts';
import type { Tactic } from '../src/engine/terms.ts';

const FIELD: Board = {
  width: 40,
  height: 40,
  walls: [],
  doors: [],
  cover: [],
  water: [],
  props: [],
  veils: [],
  ink: [],
};

const SURE = { level: 0, chance: 11 };

/**
 * Heroes who all fell would take the same harm whoever was picked, so they are hardy. Everyone hits often, which keeps
 * the fights short and their harm steady.
 */
const SHEETS = {
  tassar: {
    hero: { skills: { melee: SURE, ranged: SURE }, overrides: { faintLimit: 200, deathLimit: 300 } },
    foe: { skills: { melee: SURE, ranged: SURE }, speed: 8 },
    melee: ['battle-axe', 'club'],
    fire: ['sword', 'bow'],
  },
  tristat: {
    hero: { traits: { 'massive-damage': 2 }, overrides: { acv: 9, dcv: 3, maxHp: 900 } },
    foe: { traits: { 'not-so-tough': 1 }, overrides: { acv: 10, dcv: 2 } },
    melee: ['club', 'knife'],
    fire: ['heavy-pistol', 'light-pistol'],
  },
} as const;

export type LineUp = {
  readonly heroes: number;
  readonly foes: number;
  readonly arms: 'melee' | 'fire';
  readonly foesFirst?: boolean;
  readonly tactics?: Tactic;
  /** In two rows that face each other, or with the heroes in a ring round the foes. */
  readonly board?: 'rows' | 'ring';
};

const tenth = (value: number) => Math.round(value * 10) / 10;

function spotOf(board: 'rows' | 'ring', isHero: boolean, at: number, count: number): Point {
  if (board === 'rows') return [isHero ? 15 : 25, 20 + 2 * at - (count - 1)];
  const [radius, angle] = [isHero ? 11.3 : count > 1 ? 2.5 : 0, (2 * Math.PI * at) / count];
  return [tenth(20 + radius * Math.cos(angle)), tenth(20 + radius * Math.sin(angle))];
}

/** Identical heroes against identical foes. */
export function lineUp(game: Game, { heroes, foes, arms, foesFirst, tactics, board }: LineUp) {
  const { hero, foe, [arms]: weapons } = SHEETS[game.id as keyof typeof SHEETS];
  const { weak, average } = game.content.templates;
  const side = (name: string, count: number, more: Pick<Recruit, 'sheet' | 'tactics'>) =>
    Array.from({ length: count }, (_, at) => ({
      name: `${name} ${at + 1}`,
      side: name,
      at: board && spotOf(board, name === 'heroes', at, count),
      ...more,
    }));
  const sides = [
    side('heroes', heroes, { sheet: { ...average, ...hero, weapons: [weapons[0]] } }),
    side('foes', foes, { sheet: { ...weak, ...foe, weapons: [weapons[1]] }, tactics }),
  ];
  return newState(game, { board: board && FIELD, cast: (foesFirst ? sides.reverse() : sides).flat() });
}

/** The harm that the worst-off hero takes over many fights, as a multiple of the best-off's. */
export function unfairness(game: Game, setUp: LineUp, fights: number): number {
  const state = lineUp(game, setUp);
  const { cast } = simulate(game.rules, state, { seed: 1, fights });
  const harms = cast.filter((_, at) => state.cast[at]!.side === 'heroes').map(({ harm }) => harm);
  return Math.max(...harms) / Math.min(...harms);
}
