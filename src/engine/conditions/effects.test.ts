import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../../test/conditions.ts';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { exampleOnBoard, exampleState } from '../../../test/open-table.ts';
import { pick, randomCommand } from '../../../test/random-play.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { loadScenario } from '../../index.ts';
import { characterOf } from '../cast.ts';
import { playScripted } from '../hosts/script-host.ts';
import { preview } from '../hosts/table-host.ts';
import { nextCommand } from '../next-command.ts';
import { seededDie } from '../random.ts';
import { schemasOf } from '../schemas.ts';
import { fightItOut, MOST_ROUNDS } from '../simulation/fight.ts';
import { SimulatingHost } from '../simulation/simulating-host.ts';
import { partKey } from '../sum.ts';
import { turnTakenBy } from './effects.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const ATTACK = { do: 'attack', by: 'Ada', target: 'Rat' };
const BARRED = { rule: 'condition/effects', forcible: true };

describe.each(games)('condition/effects in $id', async (game) => {
  const bench = await benchFor(game);
  const isTassar = game.id === 'tassar';
  const MOVE = { do: 'move', by: 'Ada', ...(!isTassar && { pace: 'walk' }) };

  test('initiative has a named part, which the GM can waive', () => {
    const table = bench().put('Ada', 'odd').round();
    expect(table.partsOf('Odd')).toEqual(['Ada initiative 4']);
    const sum = table.events.find(({ who }) => who === 'Ada')!.sums![0]!;
    const waive = [partKey(sum, sum.parts.at(-1)!)];
    const waived = bench()
      .put('Ada', 'odd')
      .play({ do: 'start-fight', waive, dice: { initiative: { Ada: [6] } } });
    expect(waived.events.find(({ who }) => who === 'Ada')!.sums![0]!.total).toBe(sum.total - 4);
  });

  test('one of ours is marked as a stand-in, and a penalty makes the roll harder', () => {
    const needOf = (table: ReturnType<typeof bench>) =>
      preview(game, table.state, { ...ATTACK, defence: 'none' } as never).roll!.need!;
    const [plain, frightened] = [needOf(bench()), needOf(bench().put('Ada', 'frightened'))];
    expect(frightened.total).toBe(plain.total - 2);
    expect(frightened.parts.at(-1)).toMatchObject({ label: 'conditions.frightened', standIn: true });
  });

  test('without the action they can still move, which ends the turn, and the GM can force it', () => {
    const table = bench().put('Ada', 'numb').round();
    expect(table.refusal(ATTACK)).toMatchObject(BARRED);
    expect(game.display.card(table.state, table.get('Ada')).hasAction).toBe(false);
    expect(
      bench(table.state)
        .play({ ...ATTACK, force: true })
        .left('Ada'),
    ).toEqual({ numb: 1 });
    expect(table.play(MOVE).acting).toEqual(['Rat']);
  });

  test('without the move they can still act, and give up where others flee', () => {
    const table = bench().put('Ada', 'rooted').put('Rat', 'rooted').round();
    expect([table.refusal(MOVE), table.refusal(ATTACK)]).toMatchObject([BARRED, undefined]);
    expect(table.play({ do: 'drop-prone', by: 'Ada' }).refusal({ do: 'stand', by: 'Ada' })).toMatchObject(
      BARRED,
    );
    expect(table.play({ do: 'run-away', who: ['Rat'] }).log[0]).toBe('Rat gives up.');
  });

  test('without the defence nobody is asked for one', () => {
    const table = bench().put('Rat', 'open');
    expect(table.refusal({ ...ATTACK, defence: isTassar ? 'dodge' : 'unarmed-defence' })).toMatchObject(
      BARRED,
    );
    expect(table.play({ ...ATTACK, dice: { attack: [1, 2] } }).log).toContain('Rat can’t defend (Open).');
  });

  test('harm is rolled each round, past any protection, and healing follows it', () => {
    const table = bench().put('Ada', 'odd').put('Ada', 'healing').put('Ada', 'smoking');
    table.play({ do: 'pass-round', dice: { 'condition-harm': [3] } });
    expect(table.events.flatMap(({ harm }) => harm ?? [])).toEqual([3, -2]);
  });

  test('with everyone frozen for good a round is over at once, and the simulator calls it a draw', () => {
    const table = bench().play({
      do: 'add-condition',
      who: ['Ada', 'Bo', 'Rat'],
      condition: 'frozen',
      untilRemoved: true,
    });
    expect([table.round().acting, game.rules.round(table.state)]).toEqual([[], 1]);
    const { rounds, attacks } = fightItOut(game.rules, table.state, new SimulatingHost(seededDie(1)));
    expect([rounds, attacks]).toEqual([MOST_ROUNDS, 0]);
  });

  test.each([
    ['with no board', exampleState],
    ['on a board', exampleOnBoard],
  ])(
    'in random play %s no tactic is barred, and nobody is left with a turn that they can’t use',
    (_where, example) => {
      const { tables } = afflicted(game);
      for (let seed = 1; seed <= 2 * FUZZ_ROUNDS; seed++) {
        const die = seededDie(seed);
        let state = playScripted(game, { ...example(game), tables }, { do: 'start-fight' }, {}, die).state;
        for (let step = 0; step < 60; step++) {
          const who = pick(die, state.cast).id;
          const condition = pick(die, tables.conditions).id;
          const put = { do: 'add-condition' as const, who: [who], condition, secret: die(4) === 1 };
          const isFighting = game.rules.round(state) !== null;
          const [actor] = game.rules.acting(state);
          const tactic = actor === undefined ? undefined : nextCommand(game.rules, state, actor);
          expect(
            tactic && preview(game, state, tactic).refused,
            JSON.stringify([seed, step, tactic]),
          ).toBeUndefined();
          const command =
            die(3) === 1 && !preview(game, state, put).refused
              ? put
              : isFighting && die(3) > 1
                ? (tactic ?? { do: 'next-round' as const })
                : randomCommand(game, state, die);
          ({ state } = playScripted(game, state, command, {}, die));
          expect(game.rules.acting(state).filter((id) => turnTakenBy(state, characterOf(state, id)))).toEqual(
            [],
          );
        }
        expect(schemasOf(game).state.safeParse(state).error).toBeUndefined();
      }
    },
  );
});

test('the manual’s scenario plays, and its cast has their conditions by id', async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/conditions.md', 'utf8'))!;
  const scenario = await loadScenario(text!);
  scenario.play();
  expect(scenario.cast).toMatchObject([{ hp: 56, conditions: ['burning'] }, { conditions: ['blinded'] }]);
});
