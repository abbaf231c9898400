import { describe, expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { boardSchema } from '../../engine/board/schema.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import type { Command } from '../../engine/perform.ts';
import { seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { replayFight } from '../../engine/simulation/simulate.ts';
import { isHero, type State } from '../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { asEncounter } from '../cast/recruits.ts';
import { FIRST_PLAN, stageFight } from '../lab/plan.ts';
import { sending } from '../lab/sending.ts';
import { bringingIn, deploy } from './deploy.ts';

const VEIL = [
  [15, 0],
  [30, 0],
  [30, 20],
  [15, 20],
];
const board = boardSchema.parse({
  width: 30,
  height: 20,
  veils: [VEIL],
  starts: { heroes: [3, 3], foes: [25, 15] },
});

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', (game) => {
  const after = (state: State, commands: readonly Command[]) =>
    commands.reduce(
      (now, command) =>
        playScripted(
          game,
          now,
          schemasOf(game).command.parse(JSON.parse(JSON.stringify(command))),
          {},
          seededDie(1),
        ).state,
      state,
    );
  const plain = exampleState(game);
  const laid = after(plain, [{ do: 'set-board', board }, ...deploy(plain.cast)]);
  const foesOf = ({ cast }: State) => cast.filter((each) => !isHero(each));
  const party = after(plain, [{ do: 'remove', who: foesOf(plain).map(({ id }) => id) }]);
  const spots = ({ cast }: State) => cast.map(({ name, at, hidden }) => [name, at, hidden]);
  const rats = { name: 'Extra', side: 'foes', count: 3, sheet: game.content.templates.weak };

  test('foes who join get spots of their own by their start, and none without a board', () => {
    const open = after(laid, [{ do: 'edit-board', erase: { veils: board.veils } }]);
    const foes = foesOf(after(open, bringingIn(game, open, [rats, { ...rats, name: 'Other', at: [1, 1] }])));
    expect(new Set(foes.map(({ at }) => String(at))).size).toBe(foesOf(plain).length + 6);
    for (const { at } of foes) expect(Math.hypot(at![0] - 25, at![1] - 15)).toBeLessThan(8);
    expect(
      after(plain, bringingIn(game, plain, [{ ...rats, at: [1, 1] }])).cast.filter(({ at }) => at),
    ).toEqual([]);
  });

  test('foes who join under a veil don’t stand on those who wait there', () => {
    const foes = foesOf(after(laid, bringingIn(game, laid, [rats])));
    expect(new Set(foes.map(({ at }) => String(at))).size).toBe(foes.length);
  });

  test('an encounter is saved with its board and positions, and comes back so, veiled as it was', () => {
    const { cast, board: saved } = asEncounter(laid, foesOf(laid));
    expect(cast.map(({ hidden }) => hidden)).not.toContain(true);
    const again = after(party, bringingIn(game, party, cast, saved));
    expect(spots(again)).toEqual(spots(laid));
    expect(again.board).toMatchObject({ veils: [VEIL], width: 30 });
  });

  test('the lab fights from the real positions with the veils lifted, or with no board, and replays the moves', () => {
    const walled = after(laid, [
      {
        do: 'edit-board',
        add: {
          walls: [
            [
              [12, 0],
              [12, 15],
            ],
          ],
        },
      },
    ]);
    const staged = stageFight(game, walled, FIRST_PLAN);
    expect(spots(staged)).toEqual(laid.cast.map(({ name, at }) => [name, at, false]));
    const { actions, after: states, state } = replayFight(game.rules, staged, 1, 0);
    expect([states.length, states.at(-1)]).toEqual([actions.length, state]);
    expect(spots(states[0]!)).toEqual(spots(staged));
    expect(spots(state)).not.toEqual(spots(staged));
    const bare = stageFight(game, laid, {
      ...FIRST_PLAN,
      usesBoard: false,
      newcomers: [{ ...rats, at: [4, 4] }],
    });
    expect([bare.board, bare.cast.filter(({ at }) => at)]).toEqual([undefined, []]);
  });

  test('the lab tries a saved encounter on its own board, and sends that to the table', () => {
    const { cast, board: saved } = asEncounter(laid, foesOf(laid));
    const plan = { ...FIRST_PLAN, newcomers: cast, board: saved };
    const sent = after(party, sending(game, party, plan, cast).commands);
    expect(stageFight(game, party, plan).cast.map(({ at }) => at)).toEqual(sent.cast.map(({ at }) => at));
    expect(spots(sent)).toEqual(spots(laid));
  });
});
