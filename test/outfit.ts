import type { Game } from '../src/engine/game.ts';
import type { Die } from '../src/engine/random.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { Row, Shapes, State } from '../src/engine/state.ts';
import { randomPower } from './powers.ts';
import { pick } from './random-play.ts';

/** The state with powers, belongings and some conditions for everyone, so that random play meets them. */
export function outfitted<G extends Shapes>(game: Game<G>, state: State<G>, die: Die): State<G> {
  const powers = [...state.tables.powers, { ...(randomPower(game as never, die) as Row), name: 'Hex' }];
  const { conditions, items } = state.tables;
  const cast = state.cast.map((each) => {
    const { weapons } = each.sheet as { weapons: string[] };
    const spares = [...new Set(weapons)].map((id) => ({ name: `For ${id}`, for: id, count: die(3) - 1 }));
    const charged = items.filter(({ power }) => power);
    const condition = { condition: pick(die, conditions).id, rounds: die(3) };
    return {
      ...each,
      powers: [...new Set([pick(die, powers).id, pick(die, powers).id])],
      items: [...spares, { kind: pick(die, charged).id, count: die(2) }, { name: 'Key' }],
      cash: die(200),
      status: { ...each.status, ...(die(3) === 1 && { conditions: [condition] }) },
    };
  });
  const whole = { ...state, tables: { ...state.tables, powers }, cast, purse: die(100) };
  return schemasOf(game as never).state.parse(whole) as never;
}
