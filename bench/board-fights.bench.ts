import type { Board, Point, Prop } from '../src/engine/board/types.ts';
import { caves, chance, rooms } from './boards.ts';
import { scenarioFrom, scenarioOn, simulate, wayBetween } from './built.ts';
import { figure, heading, line, median, timed } from './measure.ts';

const MOST_TIMES = 4;
const FIGHTS = 3000;
const WARM_UP_ROUNDS = 1;
const ROUNDS = 3;

function withCrates(board: Board): Board {
  const random = chance(20_260_105);
  const crate = (): Prop => ({
    kind: 'crate',
    at: [board.width * random(), board.height * random()],
    size: 1,
  });
  return { ...board, props: Array.from({ length: Math.round((board.width * board.height) / 50) }, crate) };
}

type Field = { readonly name: string; readonly board: Board; readonly heroes: Point; readonly foes: Point };

const FIELDS: readonly Field[] = [
  { name: 'rooms', board: withCrates(rooms(500)), heroes: [35, 35], foes: [59, 51] },
  { name: 'caves', board: withCrates(caves(500)), heroes: [11.5, 11.5], foes: [35, 23] },
];

/** The fights with and without the board take turns, so that each ratio is of one moment. */
async function measure(file: string, { name, board, heroes, foes }: Field): Promise<void> {
  const plain = await scenarioFrom(file);
  const { game, state } = await scenarioOn(file, board, { heroes, foes });
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, seed) => {
    // A board of a new width is new to every cache, so each round builds its index and starts with no way known.
    const fresh = { ...state, board: { ...board, width: board.width + (seed + 1) / 100 } };
    const [without, on] = [plain.state, fresh].map((start) => {
      const { ms, result } = timed(() => simulate(game.rules, start, { seed, fights: FIGHTS }));
      return (ms * 1e6) / result.attacks;
    }) as [number, number];
    return { without, on };
  }).slice(WARM_UP_ROUNDS);
  const times = median(rounds.map(({ on, without }) => on / without));
  const [on, without] = [
    median(rounds.map((round) => round.on)),
    median(rounds.map((round) => round.without)),
  ];
  const apart = wayBetween(board, heroes, foes, { opensDoors: true })?.length ?? NaN;
  line(
    `In ${name}, ${figure(apart, 2)} apart`,
    `${figure(on)} ns an attack against ${figure(without)}: ${figure(times)}×`,
    {
      text: `at most ${MOST_TIMES}×`,
      met: times <= MOST_TIMES,
    },
  );
}

heading('Tassar & Morrhår: 4 v 4 among 500 wall pieces, against no board');
for (const field of FIELDS) await measure('four-on-four.yaml', field);
heading('Tri-Stat: 4 v 4 among 500 wall pieces, against no board');
for (const field of FIELDS) await measure('gunfight.yaml', field);
