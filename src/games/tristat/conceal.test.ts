import { expect, test } from 'vitest';
import { duel } from '../../../test/tristat-stage.ts';
import { actorsOf } from '../../engine/authority.ts';
import { newState } from '../../engine/new-state.ts';
import { censorEvents } from '../../table/secrets.ts';
import { seenState } from '../../table/seen-state.ts';
import { sightOf } from '../../table/sight.ts';
import { tristat } from './index.ts';
import type { Command, Campaign } from './types.ts';

const SEAT = { role: 'player', name: 'Player', characters: ['Aino'] } as const;
const VEST = { value: 37, partial: true, hidden: true };

const sight = (state: Campaign) => sightOf(SEAT, state.cast, state.settings);
const seen = (state: Campaign) => seenState(tristat, { ...state }, sight(state)).state as Campaign;

test('tristat/armour: players see neither a foe’s hidden armour nor its part in the damage, until it is revealed', () => {
  const fight = duel({ Boris: { armour: [{ value: 1 }, VEST] } });
  fight.attack({ defence: 'none', dice: { attack: [1, 2], damage: [1] } });
  expect(JSON.stringify(fight.events)).toContain('37');
  expect(JSON.stringify(censorEvents(fight.events, sight(fight.state)))).not.toMatch(/37|38/);
  expect(seen(fight.state).cast[1]!.sheet.armour).toEqual([{ value: 1, partial: false }]);
  fight.play({ do: 'set-status', who: 'Boris', armourRevealed: true });
  expect(seen(fight.state).cast[1]!.sheet.armour).toContainEqual({ value: 37, partial: true });
});

test('two foes who differ only in their secrets look the same to a player', () => {
  const view = (Boris: Record<string, unknown>, face: number) => {
    const fight = duel({ Boris });
    fight.start({ Aino: 6, Boris: face });
    return seen(fight.state);
  };
  const plain = { weapons: ['shotgun'], status: { wounds: [{ points: 1 }], shockRounds: 1 } };
  const secretive = {
    body: 9,
    skills: { medical: 3 },
    armour: [VEST],
    weapons: ['shotgun', 'grenade'],
    status: { wounds: [{ points: 9, multiplier: 3 }], shockRounds: 7, fired: { shotgun: 5 }, epSpent: 4 },
  };
  expect(view(secretive, 3)).toEqual(view(plain, 1));
});

test.each([
  [{ wounds: [{ points: 70 }] }, ['unconscious', 'dying']],
  [{ wounds: [{ points: 90 }] }, ['dead']],
  [{ knockedOut: 30 }, ['unconscious']],
  [{ prone: true, shockRounds: 4, incapacitated: true }, ['incapacitated', 'prone']],
])('anyone can see what %j does to a foe', (status, conditions) => {
  const state = seen(duel({ Boris: { status } }).state);
  expect(tristat.display.card(state, state.cast[1]!).conditions.map(({ id }) => id)).toEqual(conditions);
});

test('a hidden foe leaves no trace in the turn order, in holds or in anyone’s status', () => {
  const fight = duel({ Lurker: {} }).play({ do: 'edit', who: 'Lurker', profile: { hidden: true } });
  fight.start({ Aino: 3, Lurker: 3, Boris: 1 });
  fight.play({ do: 'grab', by: 'Lurker', target: 'Aino', unseen: true, dice: { attack: [1, 2] } });
  expect(JSON.stringify(seen(fight.state))).not.toContain('Lurker');
});

test('a player gives their own commands, but not what is the GM’s or the defender’s to say', () => {
  const attack = { do: 'attack', by: 'Aino', target: 'Boris' } as const;
  expect(actorsOf(tristat, newState(tristat), { ...attack, burst: true, modifiers: [] })).toEqual(['Aino']);
  const theGms: Command[] = [
    { ...attack, defence: 'none' },
    { ...attack, unseen: true },
    { ...attack, friend: null },
    { ...attack, modifiers: [{ name: 'Luck', amount: -9 }] },
    { do: 'set-status', who: 'Aino', hp: 60 },
    { do: 'pass-time', hours: 8 },
  ];
  expect(theGms.flatMap((command) => actorsOf(tristat, newState(tristat), command))).toEqual([]);
});

test('a hidden foe who ties with a hero looks like one who acts last', () => {
  const turnsSeen = (Lurker: number) => {
    const fight = duel({ Lurker: {} }).play({ do: 'edit', who: 'Lurker', profile: { hidden: true } });
    fight.start({ Aino: 6, Lurker, Boris: 3 });
    return seen(fight.state);
  };
  expect(turnsSeen(6)).toEqual(turnsSeen(1));
});
