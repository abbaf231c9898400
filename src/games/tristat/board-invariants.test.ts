import { expect, test } from 'vitest';
import { pick, randomCommand } from '../../../test/random-play.ts';
import { onBoard } from '../../../test/tristat-stage.ts';
import { distance, meeting, piecesOf } from '../../engine/board/geometry/plane.ts';
import type { Board, Point } from '../../engine/board/types.ts';
import { characterOf } from '../../engine/cast.ts';
import type { GameEvent } from '../../engine/event.ts';
import { fork } from '../../engine/fork.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { TACTICS } from '../../engine/terms.ts';
import { tristat } from './index.ts';
import { meleeWith } from './rules/melee.ts';
import { isDown } from './rules/status.ts';
import type { Campaign, Command } from './types.ts';

const { rules, display } = tristat;
const SIDE = 18;
const SKILLS = { 'gun-combat': 2, 'melee-attack': 3, 'unarmed-attack': 3, 'thrown-weapons': 3, medical: 1 };
const KITS = [
  [],
  ['knife'],
  ['club', 'shotgun'],
  ['grenade'],
  ['grenade', 'knife'],
  ['light-pistol', 'light-pistol', 'grenade'],
  ['crossbow'],
];

/** Cramped, with a short range for the crossbow and a long club. Now and then someone is off the board. */
function randomScene(die: Die): Campaign {
  const spot = () => [die(SIDE), die(SIDE)].map((each) => each - 0.5);
  const line = () => {
    const [x, y] = [die(SIDE), die(SIDE)];
    return [[x, y], die(2) === 1 ? [x + die(8), y] : [x, y + die(8)]];
  };
  const square = () => {
    const [x, y] = [die(SIDE), die(SIDE)];
    return [
      [x, y],
      [x + 4, y],
      [x + 4, y + 4],
      [x, y + 4],
    ];
  };
  const some = (most: number, make: () => unknown) => Array.from({ length: die(most + 1) - 1 }, make);
  const board = {
    width: SIDE,
    height: SIDE,
    walls: some(7, line),
    doors: some(6, () => ({ line: line(), open: die(3) === 1, locked: die(8) === 1 })),
    cover: some(9, line),
    water: some(1, () => ({ area: square(), current: true })),
    veils: some(1, square),
  };
  const members = ['Aino', 'Boris', 'Carl', 'Dina', 'Eero'].map((name, n) => {
    const [x, y] = spot();
    // Each has a strip of their own, so that none begins on another.
    const at = die(15) > 1 ? [3 * n + (x! % 3), y] : undefined;
    return [
      name,
      {
        side: n % 2 ? 'foes' : 'heroes',
        skills: SKILLS,
        weapons: pick(die, KITS),
        tactics: pick(die, TACTICS),
        overrides: { sv: 15 },
        at,
      },
    ];
  });
  const rows = tristat.tables.weapons.map((row) => ({
    ...row,
    long: row.id === 'club',
    range: row.id === 'crossbow' ? 6 : row.range,
  }));
  return onBoard(Object.fromEntries(members), board).play({ do: 'set-table', table: 'weapons', rows }).state;
}

type Step = { before: Campaign; command: Command; state: Campaign; events: GameEvent[] };

/** Half of the scenes are played by the tactics alone, and the others mostly at random. A barred command throws. */
const STEPS = Array.from({ length: 40 }, (_, seed) => {
  const die = seededDie('tristat board', seed);
  const steps: Step[] = [];
  for (let before = randomScene(die); steps.length < 40; before = steps.at(-1)!.state) {
    const [acting] = rules.acting(before);
    const flow = before.scene.fight
      ? 'next-round'
      : new Set(before.cast.filter((who) => !isDown(before, who)).map(({ side }) => side)).size > 1 &&
        'start-fight';
    const byTactic = acting ? rules.decide(before, characterOf(before, acting)) : flow && { do: flow };
    const command = (
      byTactic && (seed % 2 === 0 || die(3) === 1) ? byTactic : randomCommand(tristat, before, die)
    ) as Command;
    steps.push({
      before,
      command,
      ...playScripted(tristat, before, command, {}, die),
      byTactic: command === byTactic,
    });
  }
  return steps as (Step & { byTactic: boolean })[];
}).flat();

/** By brute force. */
const isBlocked = ({ walls, doors }: Board, from: Point, to: Point) =>
  [...walls, ...doors.filter(({ open }) => !open).map(({ line }) => line)]
    .flatMap(piecesOf)
    .some(([start, end]) => meeting(from, to, start, end) !== undefined);

/** In a tie a door counts as it stood when the tie began, so only walls are sure to stop anything. */
const barriersIn = ({ board, scene }: Campaign) =>
  scene.fight?.tie?.members.some(({ door }) => door) ? { ...board!, doors: [] } : board!;

const foundAt = (state: Campaign, id: string) =>
  state.scene.fight?.tie?.members.find(({ who }) => who === id)?.from ?? characterOf(state, id).at!;

test('board/move: no move passes a wall, and each is as long as planned', () => {
  const seen = { moves: 0, bends: 0 };
  for (const { before, command, events } of STEPS) {
    const [about, board] = [JSON.stringify(command), barriersIn(before)];
    const move = display.board.plan(before, command)?.move;
    if (!move) continue;
    expect(
      piecesOf(move.points).filter(([from, to]) => isBlocked(board, from, to)),
      about,
    ).toEqual([]);
    expect(move.pace, about).not.toBe('too-far');
    expect(move.length, about).toBeLessThanOrEqual(before.scene.fight ? 6 : Infinity);
    expect(events.find(({ rule }) => rule === 'board/move')!.values, about).toEqual({
      length: move.length,
    });
    seen.moves++;
    if (move.points.length > 2) seen.bends++;
  }
  expect(Math.min(seen.moves, seen.bends), JSON.stringify(seen)).toBeGreaterThan(15);
});

test('board/sight, board/area: no attack or blast passes a wall, and each goes as planned', () => {
  const seen = { attacks: 0, caught: 0 };
  for (const { before, command, events } of STEPS) {
    const [about, board] = [JSON.stringify(command), barriersIn(before)];
    const { move, area, by } = display.board.plan(before, command) ?? {};
    const placeOf = (id: string) => {
      // The GM's blast is no tied action, so it finds everyone where they are.
      if (by !== undefined && id !== by) return foundAt(before, id);
      return move?.points.at(-1) ?? characterOf(before, id).at!;
    };
    for (const { who, target } of events.filter(({ motion }) => typeof motion === 'string')) {
      if (before.scene.holds.some(({ held }) => held === target)) continue;
      expect(isBlocked(board, placeOf(who!), placeOf(target!)), about).toBe(false);
      seen.attacks++;
    }
    if (!area || command.others || !events.some(({ motion }) => typeof motion === 'object')) continue;
    const harmed = events
      .filter(({ key }) => /^event\.(un)?harmed|avoids-blast/.test(key))
      .map(({ who }) => who!);
    expect(harmed, about).toEqual(area.caught);
    expect(
      harmed.filter((id) => isBlocked(board, area.at, placeOf(id)) || distance(area.at, placeOf(id)) > 5.51),
      about,
    ).toEqual([]);
    seen.caught += harmed.length;
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(15);
});

test('board/reach: a melee and a hold last only at close quarters, and the state stays valid', () => {
  let pairs = 0;
  for (const { state, command } of STEPS.filter((step) => !step.state.scene.fight?.tie)) {
    for (const who of state.cast.filter(({ at }) => at)) {
      for (const other of meleeWith(state, who).filter(({ at }) => at)) {
        const isClose = distance(who.at!, other.at!) < 3.05 && !isBlocked(state.board!, who.at!, other.at!);
        expect(isClose, JSON.stringify(command)).toBe(true);
        pairs++;
      }
    }
  }
  expect(pairs).toBeGreaterThan(100);
  for (const { state } of STEPS.filter((_, n) => n % 20 === 0))
    expect(schemasOf(tristat).state.parse(state)).toEqual(state);
});

test('board/area: no tactic bombs its own side', () => {
  const bombings = STEPS.filter(({ byTactic }) => byTactic).flatMap(({ before, command }) => {
    const { area, by } = display.board.plan(before, command) ?? {};
    return area
      ? [area.caught.filter((id) => characterOf(before, id).side === characterOf(before, by!).side)]
      : [];
  });
  expect(bombings.length).toBeGreaterThan(20);
  expect(bombings.flat()).toEqual([]);
});

test('board/optional: an attack on a board has the odds of the same attack with its figures typed and no board', () => {
  const compared = { plain: 0, covered: 0, run: 0, area: 0 };
  for (const { before, command } of STEPS) {
    if (command.do !== 'attack' || command.secondWeapon) continue;
    const { move, aims: [aim] = [], area } = display.board.plan(before, command) ?? {};
    const [target, ...others] = area?.caught ?? [aim?.target];
    const kind = area ? 'area' : aim?.covered ? 'covered' : move?.pace === 'run' ? 'run' : 'plain';
    const isAimed = area && characterOf(before, command.by).status.combat.aimAt !== null;
    if (!target || target === command.by || isAimed || compared[kind] >= (area ? 5 : 8)) continue;
    const bare = fork(before);
    delete bare.board;
    for (const who of bare.cast) delete who.at;
    const typed = {
      distance: aim?.distance,
      cover: aim?.covered ? 'half' : undefined,
      ...JSON.parse(JSON.stringify(command)),
      ...(move && { move: move.pace }),
      ...(area && { others }),
      target,
      to: undefined,
      at: undefined,
    };
    expect(oddsOf(rules, before, command), JSON.stringify(command)).toEqual(oddsOf(rules, bare, typed));
    compared[kind]++;
  }
  expect(Math.min(...Object.values(compared)), JSON.stringify(compared)).toBeGreaterThan(4);
});
