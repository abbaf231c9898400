import { expect, test } from 'vitest';
import { outfitted } from '../../test/outfit.ts';
import { pick, randomCommand } from '../../test/random-play.ts';
import { characterOf } from '../engine/cast.ts';
import { fork } from '../engine/fork.ts';
import type { Game } from '../engine/game.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { preview } from '../engine/hosts/table-host.ts';
import { newState } from '../engine/new-state.ts';
import type { Command } from '../engine/perform.ts';
import { type Die, seededDie } from '../engine/random.ts';
import { fightItOut, MOST_ROUNDS, startingPoint } from '../engine/simulation/fight.ts';
import { SimulatingHost } from '../engine/simulation/simulating-host.ts';
import { isHero, type State } from '../engine/state.ts';
import { TACTICS } from '../engine/terms.ts';
import { tassar } from './tassar/index.ts';
import { opponentsOf } from './tassar/rules/melee.ts';
import { tristat } from './tristat/index.ts';
import { meleeWith } from './tristat/rules/melee.ts';

const SCENES = 8;
const STEPS = 60;
const SIDES = ['heroes', 'foes', 'wolves'];

/** A door, a move, an action and the end of the turn, with the question of morale before them. */
const MOST_COMMANDS = 5;

const spotNear = (die: Die, { board }: State) => {
  const [x, y] = pick(die, Object.values(board!.starts!));
  return [x + (die(81) - 41) / 10, y + (die(81) - 41) / 10] as const;
};

function someone(game: Game, die: Die) {
  const { id, sheet, powers } = pick(die, game.content.foes);
  return {
    name: id,
    sheet,
    powers,
    side: pick(die, SIDES),
    tactics: pick(die, TACTICS),
    hidden: die(6) === 1,
  };
}

function gmEdit(game: Game, state: State, die: Die): Command {
  const [who, other] = [pick(die, state.cast), pick(die, state.cast)];
  const edits: Command[] = [
    { do: 'edit', who: who.id, profile: { hidden: !who.hidden } },
    { do: 'edit', who: who.id, profile: { side: pick(die, SIDES), tactics: pick(die, TACTICS) } },
    state.cast.length > 7 ? { do: 'remove', who: [who.id] } : { do: 'add', cast: [someone(game, die)] },
    game.id === 'tassar'
      ? pick(die, [
          { do: 'set-status', who: who.id, carrier: other.id },
          { do: 'set-status', who: who.id, posture: 'prone' },
          { do: 'swim', who: who.id },
          { do: 'start-chase', by: who.id },
        ])
      : pick(die, [
          { do: 'set-status', who: who.id, prone: true },
          { do: 'grab', by: game.rules.acting(state)[0] ?? who.id, target: other.id },
        ]),
  ];
  if (!state.board) return pick(die, edits);
  const [x, y] = spotNear(die, state);
  const veil = [
    [x, y],
    [x + 4, y],
    [x + 4, y + 4],
    [x, y + 4],
  ];
  return pick(die, [
    ...edits,
    { do: 'place', who: who.id, at: die(4) === 1 ? null : [x, y], near: true },
    { do: 'edit-board', add: { veils: [veil] } },
  ]);
}

/** The states of random play, in which the GM meddles. Every other scene is on a ready board. */
async function* statesOf(game: Game, isThin: () => boolean) {
  const boards = await game.content.boards();
  for (let scene = 0; scene < (isThin() ? 4 : 1) * SCENES; scene++) {
    const die = seededDie('never stuck', scene);
    const board = scene % 2 ? pick(die, boards).board : undefined;
    const options = Object.fromEntries(game.options.map(({ id, choices }) => [id, pick(die, choices)]));
    const cast = [...SIDES, ...SIDES].map((side) => ({ ...someone(game, die), side }));
    let state = newState(game, { board, options, cast });
    if (scene % 4 > 1) state = outfitted(game, state, die);
    const play = (command: Command) => {
      if (!preview(game, state, command).refused) state = playScripted(game, state, command, {}, die).state;
    };
    for (const { id } of board ? state.cast : [])
      play({ do: 'place', who: id, at: spotNear(die, state), near: true });
    // Chance alone seldom starts one.
    if (game.id === 'tassar' && scene % 4 === 0) play({ do: 'start-chase', by: state.cast[0]!.id });
    for (let step = 0; step < STEPS; step++) {
      if (game.rules.round(state) === null) play({ do: 'start-fight' });
      else if (game.rules.acting(state).length === 0) play({ do: 'next-round' });
      play(die(3) === 1 ? gmEdit(game, state, die) : randomCommand(game, state, die));
      yield { state, die, step, where: `scene ${scene}, step ${step}` };
    }
  }
}

const AT_BLOWS = { tassar: opponentsOf, tristat: meleeWith };
const OWN_PLIGHTS = { tassar: ['carried', 'swimming', 'chase'], tristat: ['hold', 'tie'] };

const plightsOf = ({ board, scene }, { id, hidden, at, status }) => ({
  hidden,
  affected: status.conditions,
  unplaced: board && !at,
  prone: status.prone || status.posture === 'prone',
  carried: status.carrier,
  swimming: status.water,
  chase: scene.chase,
  hold: scene.holds?.some(({ holder, held }) => holder === id || held === id),
  tie: scene.fight?.tie,
});

test.each([tassar, tristat] as Game[])(
  '$id: wherever play has led, a tactic ends its turn unbarred, and no foe goes for someone hidden',
  async (game) => {
    const { rules } = game;
    const met = new Set<string>();
    const wanted = ['hidden', 'unplaced', 'prone', 'affected', ...OWN_PLIGHTS[game.id]];
    for await (const { state: found, die, step, where } of statesOf(game, () =>
      wanted.some((each) => !met.has(each)),
    )) {
      const io = new SimulatingHost(die);
      for (const by of rules.acting(found)) {
        const state = fork(found);
        const played: Command[] = [];
        for (const [plight, isSo] of Object.entries(plightsOf(state, characterOf(state, by))))
          if (isSo) met.add(plight);
        while (rules.acting(state).includes(by)) {
          const actor = characterOf(state, by);
          const command = rules.decide(state, actor) as Command & { target?: string; targets?: string[] };
          const about = `${where}: ${JSON.stringify([...played, command])}`;
          expect(preview(game, state, command).refused, about).toBeUndefined();
          expect(played.push(command), about).toBeLessThanOrEqual(MOST_COMMANDS);
          for (const id of [command.target ?? [], command.targets ?? []].flat()) {
            const target = characterOf(state, id);
            const isSecret = target.hidden && target.side !== actor.side && !isHero(actor);
            expect(isSecret && !AT_BLOWS[game.id](state, actor).includes(target), about).toBeFalsy();
          }
          rules.run(state, command, io);
          rules.settle(state, io);
        }
      }
      if (step % 20 < 19) continue;
      expect(() => fightItOut(rules, startingPoint(rules, found, true), io), where).not.toThrow();
    }
    expect([...met]).toEqual(expect.arrayContaining(wanted));
  },
);

test.each([tassar, tristat] as Game[])('$id: simulated heroes finish off foes who are hidden', (game) => {
  const { cast, board } = game.content.example(String);
  const hidden = cast.map((each) =>
    each.side === 'foes' ? { ...each, sheet: game.content.templates.weak, hidden: true } : each,
  );
  for (const setUp of [{ cast: hidden, board }, { cast: hidden.map(({ at: _at, ...each }) => each) }]) {
    const { state, rounds } = fightItOut(game.rules, newState(game, setUp), new SimulatingHost(seededDie(1)));
    expect(rounds).toBeLessThan(MOST_ROUNDS);
    expect(state.cast.some((each) => each.hidden && game.rules.vitals(state, each).down)).toBe(true);
  }
});
