import { expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { pick } from '../../test/random-play.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { perform } from '../engine/perform.ts';
import { TARGETS } from '../engine/powers/terms.ts';
import { type Die, seededDie } from '../engine/random.ts';
import { fightItOut, MOST_ROUNDS } from '../engine/simulation/fight.ts';
import { SimulatingHost } from '../engine/simulation/simulating-host.ts';
import { TACTICS } from '../engine/terms.ts';
import { tassar } from './tassar/index.ts';
import { tristat } from './tristat/index.ts';

const FIGHTS = 24 * FUZZ_ROUNDS;
const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const ATTRIBUTES = { tassar: ['speed', 'toughness'], tristat: ['soul', 'acv', 'dcv'] };

/** One time in three. */
const maybe = <T>(die: Die, ...values: T[]): T | undefined => (die(3) === 1 ? pick(die, values) : undefined);

/** None outlasts a fight, or both sides could be frozen for good whatever their tactics. */
const conditionFor = (die: Die, id: string) => ({
  id,
  ...Object.fromEntries(
    ['attacks', 'defences', 'checks', 'initiative'].map((kind) => [kind, maybe(die, -4, -1, 2)]),
  ),
  ...Object.fromEntries(['noAction', 'noMove', 'noDefence'].map((ban) => [ban, maybe(die, true)])),
  harm: maybe(die, '1', 'd6'),
  healing: maybe(die, '2', '3d6'),
  protection: maybe(die, 2, 99),
  rounds: die(4),
});

function powerFor(game: Game, die: Die, id: string) {
  const targets = pick(die, TARGETS);
  return {
    id,
    ...(game.id === 'tristat' && { cost: maybe(die, 1, 20) }),
    uses: maybe(die, 1, 3, 99),
    targets,
    range: pick(die, [undefined, 0, 0.5, 4, 30]),
    radius: targets === 'area' ? maybe(die, 0.1, 2, 50) : undefined,
    roll: maybe(die, ...ATTRIBUTES[game.id]),
    skill: maybe(die, game.tables.skills![0]!.id, 'deleted'),
    resist: maybe(die, ...ATTRIBUTES[game.id]),
    damage: maybe(die, 'd4-3', '2d6', '30'),
    armour: maybe(die, true),
    healing: maybe(die, '1', '2d6', '99'),
    condition: pick(die, [undefined, 'deleted', ...IDS]),
  };
}

test.each([tassar, tristat] as Game[])(
  '$id: tactics with any powers are never barred, and end their fights, on a board and off it',
  async (game) => {
    const { rules, schemas, content } = game;
    const boards = await content.boards();
    const used = new Set<string>();
    const { weak, average, tough } = content.templates;
    for (let fight = 0; fight < FIGHTS; fight++) {
      const die = seededDie('any power', fight);
      const board = fight % 2 ? { ...pick(die, boards).board, veils: [] } : undefined;
      const cast = ['heroes', 'foes', 'heroes', 'foes', pick(die, ['foes', 'wolves'])].map((side) => ({
        name: side,
        side,
        sheet: die(4) === 1 ? pick(die, content.foes).sheet : pick(die, [weak, average, tough]),
        tactics: pick(die, TACTICS),
        hidden: side !== 'heroes' && die(8) === 1,
        powers: [pick(die, IDS), pick(die, [...IDS, 'deleted'])],
        items: maybe(die, [{ name: 'Charm', count: 2, power: pick(die, IDS) }]),
      }));
      const state = newState(game, { board, cast });
      state.tables = {
        ...state.tables,
        conditions: IDS.map((id) => schemas.tables.conditions!.parse(conditionFor(die, id))),
        powers: IDS.map((id) => schemas.tables.powers!.parse(powerFor(game, die, id))),
      } as never;
      // This host throws at a bar, and the fight at a turn that doesn't end.
      const io = new SimulatingHost(die);
      for (const { id: who, side } of board ? state.cast : []) {
        const at = board!.starts![side === 'heroes' ? 'heroes' : 'foes'];
        if (die(8) > 1) perform(game, state, { do: 'place', who, at, near: true }, io);
      }
      let lastUse = 0;
      const noting = {
        ...rules,
        run(...[now, command, host]: Parameters<typeof rules.run>) {
          if (command.do === 'use-power') {
            lastUse = rules.round(now)!;
            for (const field of Object.keys(command)) used.add(field);
          }
          return rules.run(now, command, host);
        },
      };
      let rounds = 0;
      expect(() => ({ rounds } = fightItOut(noting, state, io)), `fight ${fight}`).not.toThrow();
      // Some can't find or hurt each other, with or without powers. Those must not be what holds the fight up.
      expect(rounds === MOST_ROUNDS ? lastUse : 0, `fight ${fight}`).toBeLessThan(MOST_ROUNDS - 10);
    }
    expect([...used]).toEqual(expect.arrayContaining(['targets', 'at', 'to', 'item']));
  },
);
