import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { TARGETS } from '../src/engine/powers/terms.ts';
import type { Power } from '../src/engine/powers/types.ts';
import type { Die } from '../src/engine/random.ts';
import type { Shapes, State } from '../src/engine/state.ts';
import { pick } from './random-play.ts';

/** Gives someone a power in place: one of the game's by id, or a new row. */
export function teach<G extends Shapes>(
  game: Game<G>,
  state: State<G>,
  who: string,
  row: string | object,
): Power {
  if (typeof row !== 'string') {
    const made = game.schemas.tables['powers']!.parse({ name: 'Scream', ...row });
    state.tables = { ...state.tables, powers: [...state.tables.powers, made] };
  }
  const power =
    typeof row === 'string' ? state.tables.powers.find(({ id }) => id === row)! : state.tables.powers.at(-1)!;
  const character = characterOf(state, who);
  character.powers = [...(character.powers ?? []), power.id];
  return power;
}

/** A row with any mix of rolls and effects. */
export function randomPower({ tables }: Game, die: Die): object {
  const maybe = <T>(all: readonly T[]): T | undefined => (die(3) > 1 ? pick(die, all) : undefined);
  const attributes = tables.powers.flatMap(({ resist }) => resist ?? []);
  return {
    id: 'random',
    targets: pick(die, [...TARGETS, 'several']),
    ...pick(die, [{}, { roll: pick(die, attributes) }, { skill: pick(die, tables['skills']!).id }]),
    resist: maybe(attributes),
    damage: maybe(['3', 'd6-2', '2d6', '8+3d6', '60+d20']),
    armour: die(2) === 1,
    healing: die(3) === 1 ? pick(die, ['2', 'd4']) : undefined,
    condition: maybe(tables.conditions)?.id,
  };
}
