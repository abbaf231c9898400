import { expect, test } from 'vitest';
import { pick, randomCommand } from '../../../test/random-play.ts';
import { game, setUpOnBoard, somewhere } from '../../../test/tassar-at-random.ts';
import { distance, isInside, meeting, piecesOf } from '../../engine/board/geometry/plane.ts';
import type { Board, Point } from '../../engine/board/types.ts';
import { characterOf } from '../../engine/cast.ts';
import type { GameEvent } from '../../engine/event.ts';
import { fillForm } from '../../engine/fill-form.ts';
import { fork } from '../../engine/fork.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { seenState } from '../../table/seen-state.ts';
import { sightOf } from '../../table/sight.ts';
import { tassar } from './index.ts';
import { hasTwoSides } from './rules/round.ts';
import type { Character, Command, State } from './types.ts';

const { rules, display } = tassar;
const SCENES = 24;
const STEPS_EACH = 45;

/** The few that have more outcomes are sampled, with the same dice. */
const EFFORT = { paths: 400, samples: 50 };

function byTactic(state: State): Command | undefined {
  const { round, current } = state.scene;
  if (current !== null) return rules.decide(state, characterOf(state, current));
  if (round !== null) return { do: 'next-round' };
  return hasTwoSides(state) ? { do: 'start-fight' } : undefined;
}

function gmMeddling(state: State, die: Die) {
  const [who, other] = [pick(die, state.cast).id, pick(die, state.cast).id];
  const command = pick(die, [
    { do: 'place', who, at: somewhere(die), near: true },
    { do: 'set-status', who, carrier: other },
    {
      do: 'edit-board',
      add: {
        walls: [
          [
            [die(24), 0],
            [die(24), 12],
          ],
        ],
      },
    },
  ]);
  return die(10) === 1 && !preview(game, state, command).refused ? command : undefined;
}

type Step = { before: State; command: Command; state: State; events: GameEvent[]; where: string };

/** Half of the scenes are left to the tactics. A command of theirs that is barred throws. */
function playScene(seed: number) {
  const die = seededDie('tassar board', seed);
  const steps: Step[] = [];
  for (let before = setUpOnBoard(die); steps.length < STEPS_EACH; before = steps.at(-1)!.state) {
    const planned = seed % 2 === 0 || die(3) === 1 ? byTactic(before) : gmMeddling(before, die);
    const command = (planned ?? randomCommand(game, before, die)) as Command;
    const where = `${seed}/${steps.length}: ${JSON.stringify(command)}`;
    const { state, events } = playScripted(game, before, command, {}, die);
    steps.push({ before, command, where, state: state as State, events });
  }
  return steps;
}

const told = ({ events }: Step, key: string) => events.find((event) => event.key.startsWith(`event.${key}`));

const LANDMARKS = [
  'went.walk',
  'went.run',
  'went.first',
  'went.swoop',
  'in-current',
  'out-of-current',
  'free-attack',
  'door-opened',
  'shot.cover',
  'shot.line-of-fire',
  'veil-lifted',
];
const unreached = (steps: Step[]) => LANDMARKS.filter((key) => !steps.some((step) => told(step, key)));

const STEPS: Step[] = [];
for (let seed = 0; seed < (unreached(STEPS).length > 0 ? 6 : 1) * SCENES; seed++)
  STEPS.push(...playScene(seed));

/** By brute force. */
const isBlocked = ({ walls, doors }: Board, from: Point, to: Point) =>
  [...walls, ...doors.flatMap(({ open, line }) => (open ? [] : [line]))]
    .flatMap(piecesOf)
    .some(([start, end]) => meeting(from, to, start, end) !== undefined);

const radius = ({ sheet }: Character) => Math.max(1, sheet.size) / 2;
const isDown = ({ status }: Character) => status.dead || status.unconscious;

test('the random play reaches all that the board does', () => {
  expect(unreached(STEPS)).toEqual([]);
});

test('board/move: a move goes as planned, through no wall, no farther than allowed and onto nobody', () => {
  let bends = 0;
  for (const step of STEPS) {
    const { before, command, state, events, where } = step;
    const went = events.find(({ rule }) => rule === 'board/move');
    if (!went) continue;
    const { points, length, pace, provokes } = display.board.plan(before, command)!.move!;
    const mover = characterOf(before, went.who!);
    expect([went.values, pace], where).toEqual([
      { distance: length },
      told(step, 'went.run') ? 'run' : 'walk',
    ]);
    const goesOn = told(step, 'went.swoop') ?? command.do === 'mount';
    expect(goesOn || String(characterOf(state, mover.id).at) === String(points.at(-1)), where).toBeTruthy();
    const strikers = events.flatMap(({ key, who }) => (key === 'event.free-attack' ? who : []));
    expect(provokes, where).toEqual(expect.arrayContaining(strikers));
    const inTheWay = before.cast.filter(
      (other) =>
        other !== mover &&
        other.at &&
        !other.hidden &&
        !isDown(other) &&
        !other.status.carrier &&
        other.status.absent !== 'fled' &&
        distance(other.at, points.at(-1)!) < radius(other) + radius(mover) - 1e-6,
    );
    expect(inTheWay, where).toEqual([]);
    expect(
      piecesOf(points).filter(([from, to]) => isBlocked(before.board!, from, to)),
      where,
    ).toEqual([]);
    const { movement = Infinity } = before.scene.round === null ? {} : display.report(before, mover);
    expect(length, where).toBeLessThanOrEqual(movement * (pace === 'run' ? 2 : 1));
    if (points.length > 2) bends++;
  }
  expect(bends).toBeGreaterThan(5);
});

test('board/sight: no blow, shot or swoop passes a wall', () => {
  let seen = 0;
  for (const step of STEPS) {
    const { before, command, state, events, where } = step;
    if (command.do !== 'attack' || !events.some(({ who, motion }) => motion && who === command.by)) continue;
    const [from, to] = [characterOf(state, command.by).at!, characterOf(state, command.target).at!];
    expect(isBlocked(state.board!, from, to), where).toBe(false);
    const start =
      display.board.plan(before, command)?.move?.points.at(-1) ?? characterOf(before, command.by).at!;
    expect(isBlocked(state.board!, start, from), where).toBe(false);
    seen++;
  }
  expect(seen).toBeGreaterThan(100);
});

test('board/reach, board/water: melees are within reach, passengers with their carrier, and who waded in is swimming', () => {
  for (const step of STEPS) {
    const { state, events, where } = step;
    const body = (each: Character) => (each.status.carrier ? characterOf(state, each.status.carrier) : each);
    const reach = ({ status }: Character) =>
      state.tables.weapons.find(({ id }) => id === status.inHand)?.long ? 2 : 1;
    const faults = state.cast.flatMap((one) => {
      const { at, status } = one;
      const isApart = (other: Character) =>
        at &&
        other.at &&
        (isBlocked(state.board!, at, other.at) ||
          distance(at, other.at) - radius(body(one)) - radius(body(other)) >
            Math.max(reach(one), reach(other)) + 0.05);
      const moved = events.some(({ rule, who }) => rule === 'board/move' && who === one.id);
      const isSwept =
        at &&
        !status.flying &&
        !status.carrier &&
        state.board!.water.some(({ area, current }) => current && isInside(area, at));
      const isGiant =
        one.sheet.size >= 3 && one.sheet.overrides.movement === undefined && !status.unconscious;
      const found = {
        melee: status.engaged.some((id) => isApart(characterOf(state, id))),
        seat: String(at) !== String(body(one).at),
        dry:
          moved &&
          isSwept &&
          !isGiant &&
          !status.water &&
          !status.absent &&
          !status.dead &&
          !told(step, 'fight-over'),
        marks: state.scene.round === null && (status.usedDoor ?? status.afloat),
      };
      return Object.entries(found).flatMap(([fault, is]) => (is ? `${one.name}: ${fault}` : []));
    });
    expect(faults, where).toEqual([]);
  }
});

/** Tactics shun a shot past someone, so each attack of the play is also aimed at everyone else whom it may be. */
const ATTACKS = STEPS.flatMap(({ before, command, where }) =>
  command.do === 'attack'
    ? before.cast
        .map(({ id }) => ({ before, command: { ...command, target: id }, where: `${where} at ${id}` }))
        .filter((attack) => !preview(game, before, attack.command).refused)
    : [],
);

test('board/optional: an attack has the odds of the same attack with its figures typed and no board', () => {
  const kinds = { blow: 0, shot: 0, covered: 0, crowded: 0 };
  for (const { before, command, where } of ATTACKS) {
    const { move, aims: [aim] = [] } = display.board.plan(before, command) ?? {};
    if (!aim || move?.provokes.length) continue;
    const kind = aim.covered ? 'covered' : aim.endangered.length > 0 ? 'crowded' : aim.kind;
    if (kinds[kind] === 4) continue;
    // A typed shot from farther off is taken to have left the melee.
    if (aim.kind === 'shot' && characterOf(before, command.by).status.engaged.length > 0) continue;
    const { board: _board, ...bare } = fork(before);
    for (const character of bare.cast) delete character.at;
    const figures = {
      distance: aim.distance,
      cover: aim.covered ? 'half' : 'none',
      lineOfFire: [...aim.endangered],
    } as const;
    const typed = { ...command, ...figures, to: undefined, move: move !== undefined, near: true };
    const odds = (state: State, attack: typeof command) =>
      oddsOf(rules, state, { ...attack, defence: 'none' }, undefined, EFFORT);
    expect(odds(before, command), where).toEqual(odds(bare, typed));
    kinds[kind]++;
  }
  expect(kinds).toEqual({ blow: 4, shot: 4, covered: 4, crowded: 4 });
});

test('a hero’s offers and plans work on what a player sees, and plan the same move', () => {
  let compared = 0;
  for (const { before, command, where } of STEPS) {
    const hero = before.cast.find(
      ({ id, side }) => 'by' in command && id === command.by && side === 'heroes',
    );
    const move = display.board.plan(before, command)?.move;
    if (
      !hero ||
      !move ||
      hero.hidden ||
      before.cast.some(({ hidden, status }) => hidden && status.engaged.length > 0)
    )
      continue;
    const seat = { role: 'player', name: 'Player', characters: [hero.id] } as const;
    const seen = seenState(game, before, sightOf(seat, before.cast, before.settings)).state as State;
    expect(display.board.plan(seen, command)?.move, where).toEqual(move);
    for (const offer of display.offers(seen, characterOf(seen, hero.id)))
      display.board.plan(seen, fillForm(offer).command as Command);
    if (++compared === 40) break;
  }
  expect(compared).toBe(40);
});

test('board/veil: what a hero is refused doesn’t depend on where a hidden foe is', () => {
  const die = seededDie('hidden');
  let tried = 0;
  for (const { before, where } of STEPS.filter((_, index) => index % 4 === 0)) {
    const hero = before.cast.find(({ id, side }) => id === before.scene.current && side === 'heroes');
    const lurker = before.cast.find(
      ({ id, hidden, status }) =>
        hidden && !status.carrier && !before.cast.some((other) => other.status.carrier === id),
    );
    if (!hero?.at || !lurker?.at) continue;
    const to = [hero.at[0] + die(5) - 3, hero.at[1] + die(5) - 3] as const;
    const elsewhere = fork(before);
    characterOf(elsewhere, lurker.id).at = to;
    for (const offer of display.offers(before, hero).filter(({ rank }) => rank !== 'gm')) {
      const { command } = fillForm(offer, { to });
      if (JSON.stringify(command).includes(`"${lurker.id}"`)) continue;
      expect(preview(game, elsewhere, command).refused, where).toEqual(
        preview(game, before, command).refused,
      );
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(50);
});
