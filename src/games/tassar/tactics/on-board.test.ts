import { expect, test } from 'vitest';
import { exampleCast } from '../../../../test/open-table.ts';
import { foe, hero, MISS, nextRound, type Stage, swing } from '../../../../test/tassar.ts';
import { setUpOnBoard } from '../../../../test/tassar-at-random.ts';
import { at, fightOn, line, onBoard, river } from '../../../../test/tassar-board.ts';
import { isCovered } from '../../../engine/board/geometry/sight.ts';
import { newState } from '../../../engine/new-state.ts';
import { seededDie } from '../../../engine/random.ts';
import { replayFight, simulate } from '../../../engine/simulation/simulate.ts';
import { tassar } from '../index.ts';
import type { CommandOf } from '../types.ts';

const { rules } = tassar;
const mouse = (weapons = ['sword'], more = {}) =>
  hero({ melee: 8, ranged: 8, swim: 9 }, { weapons, at: at(0, 0), ...more });
const rat = (x: number, y = 0, more = {}) => foe({}, { at: at(x, y), ...more });
const decision = (table: Stage) => rules.decide(table.state, table.get('A')) as CommandOf<'attack'>;

/** All that is told of A in a simulated fight with a rat who can't move. */
function story(terrain: object, weapons?: string[]) {
  const { state } = onBoard({ A: mouse(weapons), B: rat(20, 0, { overrides: { movement: 0 } }) }, terrain);
  return replayFight(rules, state, 1, 0)
    .actions.flat()
    .flatMap(({ key, who }) => (who === 'A' ? key : []));
}

test('board/move: a fighter walks up and strikes, and runs when it is too far for that', () => {
  expect(decision(fightOn({ A: mouse(), B: rat(7) }))).toMatchObject({
    do: 'attack',
    target: 'B',
    to: at(5, 0),
  });
  expect(decision(fightOn({ A: mouse(), B: rat(25) }))).toEqual({ do: 'move', by: 'A', to: at(12, 0) });
});

test('an archer with a clear shot at a melee does not pace in and out behind friends', async () => {
  const { foes, boards } = tassar.content;
  const { board } = (await boards()).find(({ id }) => id === 'burrow')!;
  const [x, y] = board.starts!.heroes;
  const heroes = exampleCast(tassar)
    .filter(({ side = 'heroes' }) => side === 'heroes')
    .map((each, n) => ({ ...each, at: [x, y + (n - 1) * 1.1] as const }));
  const { sheet } = foes.find(({ id }) => id === 'beetle-guard')!;
  const beetles = { name: 'Beetle', side: 'foes', sheet, count: 3, at: board.starts!.foes };
  const state = newState(tassar, { board, cast: [...heroes, beetles] });
  for (let fight = 0; fight < 8; fight++) {
    const spots = replayFight(rules, state, 1, fight)
      .after.map(({ cast }) => String(cast[2]!.at))
      .filter((spot, n, all) => spot !== all[n - 1]);
    expect(spots.filter((spot, n) => spot === spots[n - 2]).length).toBeLessThanOrEqual(2);
  }
});

test('they go for whoever is nearest by way', () => {
  const table = fightOn({ A: mouse(), B: rat(4), C: rat(-16) }, { walls: [line(2, -20, 2, 20)] });
  expect(decision(table)).toMatchObject({ do: 'move', to: at(-12, 0) });
});

test('board/sight: they open a door on the way, and stay put before a locked one', () => {
  const house = (locked: boolean) => ({
    walls: [line(10, -30, 10, 5), line(10, 8, 10, 30)],
    doors: [{ line: line(10, 5, 10, 8), locked }],
  });
  expect(story(house(false))).toEqual(expect.arrayContaining(['event.door-opened', 'event.attack.melee']));
  expect(story(house(true)).filter((key) => /went|attack|door/.test(key))).toEqual([]);
});

test.each([
  ['go round by the bridge', 10, ['sword'], ['event.attack.melee']],
  ['shoot across if there is none', 30, ['sword', 'sling'], ['event.attack.ranged']],
  ['swim if they have nothing to shoot with', 30, ['sword'], ['event.in-current', 'event.attack.melee']],
])('board/water: they %s', (_what, bottom, weapons, expected) => {
  const keys = story({ water: [river(8, 12, bottom)] }, weapons);
  expect([...new Set(keys.filter((key) => /in-current|attack\.(melee|ranged)/.test(key)))]).toEqual(expected);
});

test('board/water: a poor swimmer goes to the bank, and waits there', () => {
  const A = hero({ melee: 8, swim: 7 }, { weapons: ['sword'], at: at(0, 0) });
  const { state } = onBoard({ A, B: rat(20, 0, { overrides: { movement: 0 } }) }, { water: [river(8, 12)] });
  const keys = replayFight(rules, state, 1, 0)
    .actions.flat()
    .map(({ key }) => key);
  expect(keys.filter((key) => /went|in-current/.test(key))).toEqual(['event.went.run']);
});

test('a poor shot fights hand to hand if that is better, and else goes round the enemy’s cover', () => {
  const slinger = (melee: number) => hero({ ranged: 3, melee }, { weapons: ['sling'], at: at(0, 0) });
  expect(decision(fightOn({ A: slinger(7), B: rat(6) }))).toMatchObject({ do: 'attack', to: at(4, 0) });
  const table = fightOn({ A: slinger(2), B: rat(5) }, { cover: [line(4, -0.5, 4, 0.5)] });
  const reload = decision(nextRound(table.play(swing('A', 'B')), ['A', 'B']));
  expect(reload.do).toBe('reload');
  expect([at(0, 0), reload.to!].map((from) => isCovered(table.state.board!, from, at(5, 0)))).toEqual([
    true,
    false,
  ]);
});

test('board/line-of-fire: an archer picks a clear shot, or steps aside for one, unless reckless', () => {
  const friend = hero({}, { at: at(5, 0) });
  const archer = (tactics: string) => mouse(['bow'], { tactics });
  expect(decision(fightOn({ A: archer('sensible'), F: friend, B: rat(10), C: rat(0, 15) }))).toMatchObject({
    target: 'C',
    to: undefined,
  });
  const table = fightOn({ A: archer('sensible'), F: friend, B: rat(10) });
  expect(tassar.display.board.plan(table.state, decision(table))).toMatchObject({
    move: {},
    aims: [{ endangered: [] }],
  });
  expect(decision(fightOn({ A: archer('reckless'), F: friend, B: rat(10) }))).toMatchObject({
    target: 'B',
    to: undefined,
  });
});

const reloading = (x: number, terrain?: object) =>
  nextRound(fightOn({ A: mouse(['bow']), B: rat(x) }, terrain).play(swing('A', 'B')), ['A', 'B']);

test('board/cover: an archer reloads on the way to cover, or away from someone who is close', () => {
  const table = reloading(15, { cover: [line(1, 2, 1, 6)] });
  expect(decision(table).do).toBe('reload');
  expect(isCovered(table.state.board!, at(15, 0), decision(table).to!)).toBe(true);
  expect(decision(reloading(4)).to?.[0]).toBeLessThan(at(-2, 0)[0]);
});

test('someone who has been tackled fights on from the ground, and gets up when nobody is in reach', () => {
  const prone = mouse(['sword'], { status: { posture: 'prone' } });
  expect(decision(fightOn({ A: prone, B: rat(2) })).do).toBe('attack');
  const table = fightOn({ A: prone, B: rat(20) });
  expect(decision(table).do).toBe('stand');
  expect(decision(table.play(decision(table)))).toMatchObject({ do: 'move', to: at(6, 0) });
});

test('a cautious medic walks to a fallen friend, and a giant gets at anyone', () => {
  const medic = hero({ 'first-aid': 9 }, { tactics: 'cautious', at: at(0, 0) });
  const table = onBoard({ A: medic, B: rat(20), F: hero({}, { at: at(0, 6), status: { wounds: 12 } }) });
  table.play({ do: 'start-fight', dice: { initiative: { A: [6], B: [1] } } });
  expect(decision(table)).toMatchObject({ do: 'first-aid', target: 'F', to: at(0, 4) });
  const hunt = fightOn({ A: mouse(['sword'], { size: 3 }), B: rat(22) }, { walls: [line(17, -5, 17, 5)] });
  expect(
    hunt.play({ ...decision(hunt), defence: 'none', dice: { attack: MISS } }).get('B').status.engaged,
  ).toEqual(['A']);
});

test('no tactic is barred or stuck on random boards, and nearly every fight there is decided', () => {
  const rounds = Array.from({ length: 12 }, (_, seed) => {
    const { endings } = simulate(rules, setUpOnBoard(seededDie('tactics', seed)), { seed, fights: 2 });
    return Object.values(endings)
      .flat()
      .flatMap((ending) => Array<number>(ending.fights).fill(ending.rounds));
  }).flat();
  expect(rounds.filter((each) => each < 100).length).toBeGreaterThan(19);
});
