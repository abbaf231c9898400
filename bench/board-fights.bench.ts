import { execFileSync } from 'node:child_process';
import type { Board, Point, Prop } from '../src/engine/board/types.ts';
import { caves, chance, rooms } from './boards.ts';
import { scenarioFrom, scenarioOn, simulate, wayBetween } from './built.ts';
import { figure, heading, line, median, timed } from './measure.ts';

const MOST_TIMES = 4;
/** As many as the lab fights by default. */
const FIGHTS = 10_000;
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

/** Nanoseconds an attack, on a board or with none. */
async function costOf(file: string, field: Field | undefined): Promise<number> {
  const { game, state } = await (field
    ? scenarioOn(file, field.board, { heroes: field.heroes, foes: field.foes })
    : scenarioFrom(file));
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, seed) => {
    // A board of a new width is new to every cache, so each round builds its index and starts with no way known.
    const board = state.board && { ...state.board, width: state.board.width + (seed + 1) / 100 };
    const { ms, result } = timed(() =>
      simulate(game.rules, board ? { ...state, board } : state, { seed, fights: FIGHTS }),
    );
    return (ms * 1e6) / result.attacks;
  });
  return median(rounds.slice(WARM_UP_ROUNDS));
}

/** In a process of its own, or code that has met a board would slow the fights without one, and flatter the ratio. */
const costApart = (...args: string[]): number =>
  Number(
    execFileSync(process.execPath, [...process.execArgv, process.argv[1] ?? '', ...args], {
      encoding: 'utf8',
    }),
  );

function compare(file: string): void {
  let before = costApart(file);
  for (const { name, board, heroes, foes } of FIELDS) {
    const [on, after] = [costApart(file, name), costApart(file)];
    const without = (before + after) / 2;
    before = after;
    const apart = wayBetween(board, heroes, foes, { opensDoors: true })?.length ?? NaN;
    line(
      `In ${name}, ${figure(apart, 2)} apart`,
      `${figure(on)} ns an attack against ${figure(without)}: ${figure(on / without)}×`,
      { text: `at most ${MOST_TIMES}×`, met: on / without <= MOST_TIMES },
    );
  }
}

const [file, field] = process.argv.slice(2);
if (file)
  console.log(
    await costOf(
      file,
      FIELDS.find(({ name }) => name === field),
    ),
  );
else {
  heading('Tassar & Morrhår: 4 v 4 among 500 wall pieces, against no board');
  compare('four-on-four.yaml');
  heading('Tri-Stat: 4 v 4 among 500 wall pieces, against no board');
  compare('gunfight.yaml');
}
