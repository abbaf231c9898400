import { characterOf } from '../src/engine/cast.ts';
import { borneBy } from '../src/engine/conditions/borne.ts';
import type { GameEvent } from '../src/engine/event.ts';
import type { Game } from '../src/engine/game.ts';
import { playScripted, type Script } from '../src/engine/hosts/script-host.ts';
import { preview } from '../src/engine/hosts/table-host.ts';
import { seededDie } from '../src/engine/random.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { State } from '../src/engine/state.ts';
import { eventLines } from '../src/text/narrate.ts';
import { namesIn } from '../src/text/translator.ts';
import { skirmish } from './morale.ts';
import { strictTranslators } from './translators.ts';

const ROWS = [
  { id: 'frozen', name: 'Frozen', noAction: true, noMove: true, noDefence: true, rounds: 2 },
  { id: 'numb', name: 'Numb', noAction: true, rounds: 2 },
  { id: 'rooted', name: 'Rooted', noMove: true },
  { id: 'open', name: 'Open', noDefence: true },
  { id: 'bleeding', name: 'Bleeding', harm: '1', rounds: 3 },
  { id: 'smoking', name: 'Smoking', harm: 'd4', rounds: 2 },
  { id: 'healing', name: 'Healing', healing: '2', rounds: 2 },
  { id: 'odd', name: 'Odd', attacks: 1, defences: 2, checks: 3, initiative: 4, protection: 5, minutes: 30 },
];

/** Ada and Bo against these foes, with a condition of each kind added to the table. */
export function afflicted(
  game: Game,
  foes: Parameters<typeof skirmish>[1] = { Rat: {} },
  setup: object = {},
): State {
  const state = skirmish(game, foes, { options: {}, ...setup });
  const rows = ROWS.map((row) => game.schemas.tables['conditions']!.parse(row));
  return {
    ...state,
    tables: { ...state.tables, conditions: [...state.tables.conditions, ...rows] },
  } as State;
}

/** Plays with seeded dice, except those given. Every log must read in every language. */
export async function benchFor(game: Game) {
  const translators = await strictTranslators(game);
  const parse = (command: object) => schemasOf(game).command.parse(command);
  return (start: State = afflicted(game)) => {
    const die = seededDie(1);
    const bench = {
      state: start,
      events: [] as GameEvent[],
      log: [] as string[],
      get: (id: string) => characterOf(bench.state, id),
      get acting() {
        return game.rules.acting(bench.state);
      },
      harm: (id: string) => game.rules.vitals(bench.state, bench.get(id)).harm,
      /** By condition: the rounds left, or else `true`. */
      left: (id: string) =>
        Object.fromEntries(
          borneBy(bench.state, bench.get(id)).map(({ row, effect }) => [row.id, effect.rounds ?? true]),
        ),
      play({ dice, choose, force, waive, ...command }: Script & Record<string, unknown>) {
        const { state, events } = playScripted(
          game,
          bench.state,
          parse(command),
          { dice, choose, force, waive },
          die,
        );
        const names = namesIn(state.cast, bench.state.cast);
        const [log = []] = translators.map((t) => events.flatMap((event) => eventLines(t, event, names)));
        return Object.assign(bench, { state, events, log });
      },
      put: (who: string, condition: string, more: object = {}) =>
        bench.play({ do: 'add-condition', who: [who], condition, ...more }),
      /** Begins a fight or its next round, with these faces for initiative. */
      round(faces: Record<string, number> = { Ada: 6, Rat: 4, Bo: 2 }) {
        const initiative = Object.fromEntries(Object.entries(faces).map(([id, face]) => [id, [face]]));
        return bench.play({
          do: game.rules.round(bench.state) ? 'next-round' : 'start-fight',
          dice: { initiative },
        });
      },
      pass: () => bench.play({ do: 'end-turn', by: bench.acting[0] }),
      /** Ends every turn that is left, and says whose they were. */
      finish() {
        const turns: string[] = [];
        for (; bench.acting[0]; bench.pass()) turns.push(bench.acting[0]);
        return turns;
      },
      refusal: (command: object) => preview(game, bench.state, parse(command)).refused,
      /** What a condition adds to each sum of the last step, by whose it is and its purpose. */
      partsOf: (name: string) =>
        bench.events
          .flatMap(({ sums }) => sums ?? [])
          .flatMap(({ who, purpose, parts }) =>
            parts.flatMap(({ label, amount }) =>
              JSON.stringify(label).includes(name) ? `${who} ${purpose} ${amount}` : [],
            ),
          ),
    };
    return bench;
  };
}
