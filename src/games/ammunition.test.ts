import { describe, expect, test } from 'vitest';
import { owning } from '../../test/belongings.ts';
import { barOf, foe, hero, stage, startFight } from '../../test/tassar.ts';
import { duel } from '../../test/tristat-stage.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { newState } from '../engine/new-state.ts';
import { nextCommand } from '../engine/next-command.ts';
import { oddsOf } from '../engine/odds/odds.ts';
import { seededDie } from '../engine/random.ts';
import { schemasOf } from '../engine/schemas.ts';
import { stampOf } from '../engine/stamp.ts';
import { TACTICS } from '../engine/terms.ts';
import { loadGame } from './index.ts';
import { tristat } from './tristat/index.ts';

const MISS = { attack: [5, 6] };
const reload = { do: 'reload', by: 'Aino' } as const;
const shoot = { do: 'attack', by: 'Aino', target: 'Boris' } as const;
const anHour = { do: 'pass-time', hours: 1 } as const;

function armed(weapons: string[], count: number, fired: Record<string, number> = {}) {
  const table = duel({ Aino: { weapons, status: { fired } } });
  table.play(owning('Aino', [{ name: 'Spare', count, for: weapons[0] }]));
  const left = () => [table.get('Aino').items?.[0]?.count, table.get('Aino').status.fired[weapons[0]!] ?? 0];
  return { table, left };
}

describe('belongings/ammunition in Tri-Stat', () => {
  test('a reload takes one spare magazine, and the card and the log say what is left', () => {
    const { table, left } = armed(['heavy-pistol'], 2);
    table.attack({ dice: MISS });
    expect(left()).toEqual([2, 1]);
    expect(table.play(reload).log.at(-1)).toContain('Aino has 1 left (Spare).');
    expect(left()).toEqual([1, 0]);
    expect(JSON.stringify(tristat.display.card(table.state, table.get('Aino')).facts)).toContain(
      '"number":1',
    );
  });

  test('with none left only the GM can allow a reload, and the count stays at 0', () => {
    const { table, left } = armed(['heavy-pistol'], 0, { 'heavy-pistol': 7 });
    for (const command of [reload, shoot])
      expect(table.refusal(command)).toMatchObject({ rule: 'belongings/ammunition', forcible: true });
    table.play({ ...reload, force: true });
    expect(left()).toEqual([0, 0]);
  });

  test('ammunition for another weapon leaves this one unlimited', () => {
    const { table, left } = armed(['shotgun', 'heavy-pistol'], 0, { 'heavy-pistol': 7 });
    table.play({ ...reload, weapon: 'heavy-pistol' });
    expect([left(), table.get('Aino').status.fired]).toEqual([[0, 0], { 'heavy-pistol': 0 }]);
  });

  test('a shotgun takes loose shells, as many as go in', () => {
    const { table, left } = armed(['shotgun'], 3, { shotgun: 6 });
    table.play(reload);
    expect(left()).toEqual([1, 4]);
    table.play(reload);
    expect(left()).toEqual([0, 3]);
  });

  test('two grenades are two throws', () => {
    const { table, left } = armed(['grenade'], 2);
    table.attack({ dice: MISS });
    table.attack({ dice: MISS });
    expect(left()[0]).toBe(0);
    table.play(anHour);
    expect(table.refusal(shoot)?.rule).toBe('belongings/ammunition');
  });

  test('one knife can’t be thrown from both hands', () => {
    const twice = { ...shoot, secondWeapon: 'thrown-knife' };
    const pair = ['thrown-knife', 'thrown-knife'];
    expect(armed(pair, 1).table.refusal(twice)?.rule).toBe('belongings/ammunition');
    expect(armed(pair, 2).table.refusal(twice)).toBeUndefined();
  });

  test.each([
    ['keeps a magazine with shots in it', 'heavy-pistol', 2, 3, [2, 3]],
    ['changes an empty one', 'heavy-pistol', 2, 7, [1, 0]],
    ['loads nothing out of nothing', 'heavy-pistol', 0, 7, [0, 7]],
    ['tops up loose rounds', 'shotgun', 9, 4, [5, 0]],
    ['or as many as there are', 'shotgun', 1, 4, [0, 3]],
  ])('passing time %s', (_, weapon, count, fired, after) => {
    const { table, left } = armed([weapon], count, { [weapon]: fired });
    table.play(anHour);
    expect(left()).toEqual(after);
  });

  test('two pistols share their spares', () => {
    const { table, left } = armed(['heavy-pistol', 'heavy-pistol'], 1, {
      'heavy-pistol': 7,
      'heavy-pistol/2': 7,
    });
    table.play(anHour);
    expect([left(), table.get('Aino').status.fired['heavy-pistol/2']]).toEqual([[0, 0], 7]);
  });

  test('the reload before a shot outside a fight takes a magazine too', () => {
    const { table, left } = armed(['heavy-pistol'], 1, { 'heavy-pistol': 7 });
    table.attack({ dice: MISS });
    expect([left(), table.log.at(-1)]).toEqual([[0, 1], expect.stringContaining('none left')]);
  });

  test('only the GM is told what a foe has left', () => {
    const table = duel({ Boris: { weapons: ['heavy-pistol'], status: { fired: { 'heavy-pistol': 7 } } } });
    table.play(owning('Boris', [{ kind: 'heavy-magazine', count: 2 }]));
    const { events } = table.play({ do: 'reload', by: 'Boris' });
    expect(events.filter((event) => JSON.stringify(event).includes('magazine'))).toMatchObject([
      { secret: true },
    ]);
  });

  test('every path of the odds and every simulated fight starts with the last knife', () => {
    const { table, left } = armed(['thrown-knife'], 1);
    const unlimited = duel({ Aino: { weapons: ['thrown-knife'] } });
    const [counted, plain] = [table, unlimited].map(({ state }) => oddsOf(tristat.rules, state, shoot));
    expect(counted).toEqual(plain);
    const stamp = stampOf(tristat.rules, table.state);
    const played = playScripted(tristat, stamp(), shoot, { dice: MISS }).state;
    expect([played, stamp()].map(({ cast }) => cast[0]?.items?.[0]?.count)).toEqual([0, 1]);
    expect(left()[0]).toBe(1);
  });
});

test('belongings/ammunition in Tassar: each shot takes an arrow, and a new fight brings none back', () => {
  const table = stage({ Tilda: hero({ ranged: 2 }, { weapons: ['bow'] }), Rat: foe() });
  const shot = { do: 'attack', by: 'Tilda', target: 'Rat', defence: 'none' } as const;
  table.play(owning('Tilda', [{ kind: 'arrow', count: 1 }]));
  expect(table.play({ ...shot, dice: { attack: [5, 5] } }).log.at(-1)).toContain('has none left (Arrow)');
  startFight(table, 'Tilda', 'Rat');
  expect(barOf(table, shot)).toBe('bar.out-of-ammunition');
});

describe.each([
  ['tassar', ['bow', 'thrown-dagger', 'crossbow']],
  ['tristat', ['light-pistol', 'grenade', 'shotgun', 'crossbow']],
] as const)('belongings/ammunition in %s', async (id, weapons) => {
  const game = await loadGame(id);
  const { cast: example, board } = game.content.example(() => 'Foe');

  test.each(TACTICS)('the %s are never barred when it runs out', (tactics) => {
    let spent = 0;
    for (const [seed, first] of weapons.entries()) {
      const own = [first, ...weapons.filter((each) => each !== first).slice(0, seed % 3)];
      const cast = example.map((each, at) =>
        schemasOf(game).recruit.parse({
          ...each,
          tactics,
          at: seed % 2 === 0 ? each.at : undefined,
          sheet: {
            ...each.sheet,
            weapons: own,
            ...(id === 'tassar' && { skills: hero({ ranged: 8 }).skills }),
          },
          status: id === 'tristat' ? { fired: { 'light-pistol': 7, shotgun: 5 } } : undefined,
          items: own.map((weapon) => ({ name: weapon, for: weapon, count: at % 2 })),
        }),
      );
      let state = newState(game, { cast, board: seed % 2 === 0 ? board : undefined });
      const total = () =>
        state.cast.flatMap(({ items = [] }) => items).reduce((sum, { count }) => sum + count, 0);
      const before = total();
      const die = seededDie(seed);
      for (let step = 0; step < 40; step++) {
        const command =
          step === 0
            ? ({ do: 'start-fight' } as const)
            : nextCommand(game.rules, state, game.rules.acting(state)[0]);
        if (step > 0 && game.rules.round(state) === null) break;
        state = playScripted(game, state, command, {}, die).state;
      }
      spent += before - total();
    }
    expect(spent).toBeGreaterThan(0);
  });
});
