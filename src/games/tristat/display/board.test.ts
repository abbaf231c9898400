import { expect, test } from 'vitest';
import { MISS, onBoard } from '../../../../test/tristat-stage.ts';
import { playersForm } from '../../../engine/authority.ts';
import { fillForm, type Picks } from '../../../engine/fill-form.ts';
import { seenState } from '../../../table/seen-state.ts';
import { sightOf } from '../../../table/sight.ts';
import { tristat } from '../index.ts';
import type { Campaign } from '../types.ts';

const { display } = tristat;
const { board } = display;
const GUN = { weapons: ['medium-pistol'] };
const KNIFE = { weapons: ['knife'] };

function ainosTurn(...setUp: Parameters<typeof onBoard>) {
  const fight = onBoard(...setUp);
  fight.start(Object.fromEntries(fight.state.cast.map(({ id }) => [id, id === 'Aino' ? 6 : 1])));
  const offered = () => display.offers(fight.state, fight.get('Aino'));
  const fill = (id: string, picks?: Picks) =>
    fillForm(
      offered().find((each) => each.id === id)!,
      picks,
    );
  return Object.assign(fight, { offered, fill });
}

test('the attack is the open offer, and any foe who is tapped is one tap from being attacked', () => {
  const walls = [
    [
      [0, 8],
      [5.5, 8],
    ],
  ];
  const members = { Boris: { at: [11, 5] }, Carl: { at: [5, 10] }, Dina: { at: [3, 5] } };
  for (const Aino of [KNIFE, GUN]) {
    const fight = ainosTurn({ Aino: { ...Aino, at: [5, 5] }, ...members }, { walls });
    expect(fight.offered()[0]).toMatchObject({ id: 'attack', rank: 'main' });
    expect(fight.fill('attack').command).toEqual({
      do: 'attack',
      by: 'Aino',
      target: 'Dina',
      weapon: Aino.weapons[0],
    });
    const commands = ['Boris', 'Carl'].map((target) => fight.fill('attack', { target }).command);
    expect(commands.map(fight.barred)).toEqual([undefined, undefined]);
    expect(commands.map(({ to }) => to !== undefined)).toEqual([Aino === KNIFE, true]);
  }
});

test.each(['grab', 'tackle', 'first-aid'])('%s comes with the move that it needs', (id) => {
  const fight = ainosTurn({
    Aino: { at: [5, 5] },
    Boris: { at: [11, 5] },
    Carl: { side: 'heroes', at: [5, 10] },
  });
  fight.play({ do: 'set-status', who: 'Carl', hp: -5 });
  const { command } = fight.fill(id);
  expect([fight.barred(command), fight.barred({ ...command, to: undefined })]).toEqual([
    undefined,
    'board/reach',
  ]);
});

test('board/optional: distance and cover are the GM’s extras, and a spot takes the place of a pace', () => {
  const fight = ainosTurn({ Aino: { ...GUN, at: [5, 5] }, Boris: { at: [20, 5] } });
  const form = fight.fill('attack', { distance: 3, cover: 'half', move: 'run' });
  expect(form.command).toMatchObject({ distance: 3, cover: 'half' });
  expect(form.command.move).toBeUndefined();
  const names = playersForm(tristat, fight.state, form).fields.map(({ name }) => name);
  expect(['to', 'distance', 'cover'].filter((name) => names.includes(name))).toEqual(['to']);
  expect(fight.fill('move', { to: [7, 5] }).command).toEqual({ do: 'move', by: 'Aino', to: [7, 5] });
});

const FOUR = { Boris: { at: [20, 5] }, Carl: { at: [29, 5] }, Dina: { at: [24, 9] }, Eero: { at: [24, 1] } };

test('board/area: picking a grenade gives the spot that catches the most foes and no friend, and asks for no names', () => {
  const Aino = { weapons: ['medium-pistol', 'grenade'], at: [5, 5] };
  const fight = ainosTurn({ Aino, ...FOUR, Frej: { side: 'heroes', at: [18.9, 5] } });
  const { fields, command } = fight.fill('attack', { weapon: 'grenade' });
  expect(fields.filter(({ extra }) => !extra).map(({ name }) => name)).toEqual(['weapon', 'to', 'at']);
  expect(board.plan(fight.state, command)!.area).toMatchObject({ radius: 5, caught: Object.keys(FOUR) });
  const moved = fight.fill('attack', { weapon: 'grenade', at: [16, 5], to: [11, 5] }).command;
  expect(board.plan(fight.state, moved)!.area!.caught).toEqual(['Aino', 'Boris', 'Frej']);
});

test('board/area: a grenade that isn’t in hand is taken out and thrown with nothing to pick', () => {
  const fight = ainosTurn({ Aino: { weapons: ['shotgun', 'knife', 'grenade'], at: [5, 5] }, ...FOUR });
  expect(fight.offered()[1]).toMatchObject({ id: 'draw', rank: 'main' });
  fight.play(fight.fill('draw').command).pass(...Object.keys(FOUR));
  fight.next({ Aino: 6, Boris: 1, Carl: 1, Dina: 1, Eero: 1 });
  const { command } = fight.fill('attack');
  expect([fight.barred(command), board.plan(fight.state, command)!.area!.caught]).toEqual([
    undefined,
    Object.keys(FOUR),
  ]);
});

test('board/area: the landing of a miss starts from where it was aimed', () => {
  const fight = ainosTurn({ Aino: { weapons: ['grenade'], at: [5, 5] }, ...FOUR });
  fight.attack({ dice: { attack: MISS } });
  const { command } = fillForm(display.sceneOffers(fight.state)[0]!);
  expect(command).toEqual({ do: 'blast', weapon: 'grenade', thrower: 'Aino', at: [20, 5] });
  expect(board.plan(fight.state, command)!.area!.caught).toEqual(['Boris']);
});

test('board/sight: a door in reach is offered once a turn', () => {
  const doors = [
    {
      line: [
        [6, 4],
        [6, 6],
      ],
    },
    {
      line: [
        [9, 4],
        [9, 6],
      ],
      open: true,
    },
  ];
  const fight = ainosTurn({ Aino: { at: [5, 5] }, Boris: { at: [20, 5] } }, { doors });
  const offered = () => fight.offered().filter(({ icon }) => icon === 'door');
  expect(offered()).toMatchObject([{ id: 'open-door', rank: 'main' }]);
  fight.play(fight.fill('open-door').command);
  expect([offered(), fight.state.board!.doors[0]!.open]).toEqual([[], true]);
});

test('a plan measures from where the move ends, whether or not a rule bars it', () => {
  const fight = ainosTurn(
    { Aino: { ...GUN, at: [0, 5] }, Boris: { at: [20, 5] } },
    {
      cover: [
        [
          [19, 4],
          [19, 6],
        ],
      ],
    },
  );
  const planTo = (x: number) =>
    board.plan(fight.state, { do: 'attack', by: 'Aino', target: 'Boris', to: [x, 5] })!;
  expect([3, 6, 7, 99].map((x) => planTo(x).move!.pace)).toEqual(['walk', 'run', 'too-far', 'too-far']);
  expect(planTo(7).aims).toEqual([
    { target: 'Boris', kind: 'shot', distance: 12, covered: true, endangered: [] },
  ]);
  expect(board.plan(fight.state, { do: 'attack', by: 'Aino', to: [1, 5] })).toMatchObject({
    move: { length: 1 },
    aims: [],
  });
  expect(board.plan(fight.state, { do: 'end-turn', by: 'Aino' })).toBeUndefined();
  expect(['Aino', 'Boris'].map((id) => board.paces(fight.state, fight.get(id)))).toEqual([
    { walk: 3, run: 6 },
    { walk: 0, run: 0 },
  ]);
});

test('a player’s forms and plans are the same wherever a hidden foe is, and the table bars none of them', () => {
  const seenWith = (at: number[]) => {
    const fight = ainosTurn({
      Aino: { weapons: ['knife', 'grenade'], at: [5, 5] },
      Boris: { at: [12, 5] },
      Carl: { at },
    });
    const { state } = fight.play({ do: 'edit', who: 'Carl', profile: { hidden: true } });
    const sight = sightOf(
      { role: 'player', name: 'Player', characters: ['Aino'] },
      state.cast,
      state.settings,
    );
    const seen = seenState(tristat, state, sight).state as Campaign;
    const commands = [{}, { weapon: 'grenade' }].map(
      (picks) => fillForm(display.offers(seen, seen.cast[0]!)[0]!, picks).command,
    );
    expect(fight.barred(commands[0])).toBeUndefined();
    return commands.map((command) => [command, board.plan(seen, command)]);
  };
  expect(seenWith([10, 5])).toEqual(seenWith([30, 30]));
});
