import { describe, expect, test } from 'vitest';
import { type LineUp, lineUp, unfairness } from '../../test/line-ups.ts';
import { characterOf } from '../engine/cast.ts';
import { seededDie } from '../engine/random.ts';
import { SimulatingHost } from '../engine/simulation/simulating-host.ts';
import { isHero, type State } from '../engine/state.ts';
import { TACTICS } from '../engine/terms.ts';
import { tassar } from './tassar/index.ts';
import { tristat } from './tristat/index.ts';

// The fewer the foes, the more fights it takes to average out whom they happened to pick.
const SIZES = [
  { heroes: 3, foes: 1, fights: 6000 },
  { heroes: 3, foes: 2, fights: 3000 },
  { heroes: 3, foes: 4, fights: 1000 },
  { heroes: 3, foes: 6, fights: 400 },
  { heroes: 4, foes: 6, fights: 1200 },
  { heroes: 4, foes: 11, fights: 150 },
];

const LINE_UPS = (['melee', 'fire'] as const).flatMap((arms, turn) => [
  ...SIZES.map((size, at) => ({
    ...size,
    arms,
    tactics: TACTICS[(at + turn) % 3],
    foesFirst: (at + turn) % 2 === 1,
    board: undefined,
  })),
  { heroes: 3, foes: 6, fights: turn ? 600 : 1200, arms, tactics: 'sensible', board: 'ring' } as const,
]);

describe.each([tassar, tristat])('$id', (game) => {
  const { rules } = game;

  test.each(LINE_UPS)(
    '$heroes identical heroes take the same harm within 10% from $foes $tactics foes: $arms, board $board',
    ({ fights, ...setUp }) => expect(unfairness(game, setUp, fights)).toBeLessThan(1.1),
  );

  /** Whom the foes attack in the first round, in which the heroes do nothing. */
  function firstTargets(setUp: LineUp, seed: number, edit = (_state: State) => {}) {
    const state = lineUp(game, setUp);
    edit(state);
    const io = new SimulatingHost(seededDie(seed));
    const targets: string[] = [];
    for (let command: { do: string; by?: string; target?: string } = { do: 'start-fight' }; ;) {
      if (command.target) targets.push(characterOf(state, command.target).name);
      rules.run(state, command, io);
      rules.settle(state, io);
      const [by] = rules.acting(state);
      if (by === undefined) return targets;
      const actor = characterOf(state, by);
      command = isHero(actor) ? { do: 'end-turn', by } : rules.decide(state, actor);
    }
  }

  const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

  test.each([undefined, 'rows'] as const)(
    'from one and the same state any hero may be picked: board %s',
    (board) => {
      const picked = SEEDS.flatMap((seed) => firstTargets({ heroes: 3, foes: 1, arms: 'fire', board }, seed));
      expect(new Set(picked).size).toBe(3);
    },
  );

  test.each([undefined, 'ring'] as const)('foes share the heroes out between them: board %s', (board) => {
    for (const seed of SEEDS) {
      const targets = firstTargets({ heroes: 3, foes: 3, arms: 'fire', board }, seed);
      expect(targets.toSorted()).toEqual(['heroes 1', 'heroes 2', 'heroes 3']);
    }
  });

  test.each([undefined, 'rows'] as const)('no foe knows of a hidden hero: board %s', (board) => {
    const attacked = (hidden: number) =>
      firstTargets({ heroes: 3, foes: 3, arms: 'fire', board }, 1, ({ cast }) => {
        for (const hero of cast.slice(0, hidden)) Object.assign(hero, { hidden: true });
      });
    expect(attacked(2)).toEqual(['heroes 3', 'heroes 3', 'heroes 3']);
    expect(attacked(3)).toEqual([]);
  });
});
