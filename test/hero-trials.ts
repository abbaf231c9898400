import type { Game } from '../src/engine/game.ts';
import { suggestHero } from '../src/engine/heroes/suggest.ts';
import { newState } from '../src/engine/new-state.ts';
import { reportOf } from '../src/engine/simulation/report.ts';
import { simulate } from '../src/engine/simulation/simulate.ts';
import type { Recruit } from '../src/engine/state.ts';

/** Every hero that can be made with our tables. */
export async function everyHero(game: Game) {
  const kit = await game.content.heroes();
  return kit.origins(game.tables).flatMap(({ id: origin }) =>
    kit.roles.map(({ id: role }) => ({
      origin,
      role,
      hero: suggestHero(kit, game.tables, { origin, role, name: 'Hero' }, String),
    })),
  );
}

const unplaced = ({ at: _at, ...recruit }: Recruit): Recruit => recruit;

export const exampleHeroes = (game: Game): Recruit[] =>
  game.content
    .example(String)
    .cast.filter(({ side }) => side === undefined)
    .map(unplaced);

/** The share of duels that the hero wins, with no board, against one of the game's plain foes. */
export function duelsWon(
  game: Game,
  hero: Recruit,
  fights: number,
  kind: 'average' | 'tough' = 'tough',
): number {
  const foe = { name: 'Foe', side: 'foes', sheet: game.content.templates[kind] };
  const state = newState(game, { cast: [hero, foe] });
  return 1 - reportOf(simulate(game.rules, state, { seed: 1, fights }), state.cast).risks.defeat.share;
}

/** The share of the example's fights that are won, on its board, when all three of its heroes are this one. */
export function exampleWon(game: Game, hero: Recruit, fights: number): number {
  const example = game.content.example(String);
  const cast = example.cast.map((each) => (each.side ? each : { ...hero, name: each.name, at: each.at }));
  const state = newState(game, { ...example, cast });
  return 1 - reportOf(simulate(game.rules, state, { seed: 1, fights }), state.cast).risks.defeat.share;
}
