import { exampleCast } from './open-table.ts';
import { boardSchema } from '../src/engine/board/schema.ts';
import type { Game } from '../src/engine/game.ts';
import { playScripted } from '../src/engine/hosts/script-host.ts';
import { preview } from '../src/engine/hosts/table-host.ts';
import { newState } from '../src/engine/new-state.ts';
import type { Command } from '../src/engine/perform.ts';
import type { Die } from '../src/engine/random.ts';
import { TACTICS } from '../src/engine/terms.ts';
import type { Text } from '../src/engine/text.ts';
import { tassar } from '../src/games/tassar/index.ts';
import { isPresent } from '../src/games/tassar/rules/status.ts';
import type { State } from '../src/games/tassar/types.ts';
import { outfitted } from './outfit.ts';
import { pick, randomCommand } from './random-play.ts';

export const game = tassar as unknown as Game;

export type Read = (text: Text) => void;

function someFoe(die: Die) {
  const { id, sheet } = pick(die, tassar.content.foes);
  return { name: id, side: 'foes', sheet, hidden: die(8) === 1 };
}

export function setUp(die: Die) {
  const heroes = exampleCast(tassar).filter(({ side }) => side === undefined);
  const options = Object.fromEntries(tassar.options.map(({ id, choices }) => [id, pick(die, choices)]));
  const bird = { name: 'Bird', sheet: tassar.content.foes.find(({ id }) => id === 'magpie')!.sheet };
  const state = newState(game, {
    cast: [...heroes, bird, someFoe(die), someFoe(die), someFoe(die)],
    options,
  });
  return (die(2) === 1 ? outfitted(game, state, die) : state) as State;
}

/** Now and then the GM brings a foe in or takes one out, revives a hero, thins a table or calls a chase. */
export function meddling(state: State, die: Die): Command | undefined {
  const foes = state.cast.filter(({ side }) => side === 'foes');
  const fallen = state.cast.find(({ side, status }) => side !== 'foes' && status.dead);
  const [table, rows] = pick(die, Object.entries(tassar.tables));
  const luck = die(40);
  if (!foes.some(isPresent) || (luck === 1 && foes.length < 5)) return { do: 'add', cast: [someFoe(die)] };
  if (luck === 2 || foes.length > 5) return { do: 'remove', who: [pick(die, foes).id] };
  if (luck === 3) return { do: 'set-table', table, rows: rows.filter(() => die(4) > 1) };
  if (fallen && luck < 10) return { do: 'set-status', who: fallen.id, wounds: 0 };
  const chase = { do: 'start-chase', by: state.scene.order[0] ?? state.cast[0]!.id };
  return luck === 4 && !preview(game, state, chase).refused ? chase : undefined;
}

export function nextCommand(state: State, die: Die, read?: Read): Command {
  const current = state.cast.find(({ id }) => id === state.scene.current);
  const byTactic = current && die(5) === 1 ? tassar.rules.decide(state, current) : undefined;
  return meddling(state, die) ?? byTactic ?? randomCommand(game, state, die, read);
}

const SIDE = 24;

/** Cramped, so that walls, doors and water get in the way. */
function someBoard(die: Die) {
  const corner = () => [die(SIDE), die(SIDE)] as const;
  const line = () => {
    const [x, y] = corner();
    return [
      [x, y],
      pick(die, [
        [x + die(9), y],
        [x, y + die(9)],
        [x + die(5), y + die(5)],
      ]),
    ];
  };
  const patch = () => {
    const [[x, y], wide, deep] = [corner(), 1 + die(6), 1 + die(9)];
    return [
      [x, y],
      [x + wide, y],
      [x + wide, y + deep],
      [x, y + deep],
    ];
  };
  const some = (most: number, make: () => unknown) => Array.from({ length: die(most + 1) - 1 }, make);
  return boardSchema.parse({
    width: SIDE,
    height: SIDE,
    walls: some(8, line),
    doors: some(6, () => ({ line: line(), open: die(3) === 1, locked: die(8) === 1 })),
    cover: some(30, line),
    water: some(3, () => ({ area: patch(), current: die(4) > 1 })),
    veils: some(3, patch),
  });
}

export const somewhere = (die: Die) => [die(SIDE) - 0.45, die(SIDE) - 0.35] as const;

/** With every tactic and some long weapons. Now and then someone has no position. */
export function setUpOnBoard(die: Die) {
  const state = setUp(die);
  const commands: Command[] = [{ do: 'set-board', board: someBoard(die) }];
  for (const { id: who, sheet } of state.cast) {
    const weapons = [pick(die, ['pike', 'sling', 'stone', 'sword']), ...sheet.weapons];
    const armed = die(2) === 1 && !sheet.flies ? { ...sheet, weapons: [...new Set(weapons)] } : sheet;
    commands.push({ do: 'edit', who, profile: { tactics: pick(die, TACTICS) }, sheet: armed });
    commands.push({ do: 'set-status', who, inHand: armed.weapons[0] ?? null });
    if (die(20) > 1) commands.push({ do: 'place', who, at: somewhere(die), near: true });
  }
  return commands.reduce(
    (before, command) => playScripted(game, before, command, {}, die).state as State,
    state,
  );
}
