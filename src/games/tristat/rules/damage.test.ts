import { expect, test } from 'vitest';
import { duel, MISS, STEADY } from '../../../../test/tristat-stage.ts';
import { attempt } from '../../../engine/hosts/table-host.ts';
import { oddsOf } from '../../../engine/odds/odds.ts';
import { tristat } from '../index.ts';
import { rules } from '../rules.ts';
import { TABLES } from '../tables.ts';

const HIT = [1, 2];

function lost(weapon: string, damage: number[], armour: object[] = []) {
  const fight = duel({ Aino: { weapons: [weapon] }, Boris: { armour } });
  fight.attack({ defence: 'none', dice: { attack: HIT, damage } });
  return fight.lost('Boris');
}

test.each([
  ['after-multiplier', 32],
  ['before-multiplier', 18],
])(
  'tristat/damage: ACV 6, a medium pistol rolling 4, ×3 and armour 7 with %s is %i',
  (armourOrder, total) => {
    const Aino = { skills: { 'gun-combat': 3 }, weapons: ['medium-pistol'] };
    const fight = duel({ Aino, Boris: { armour: [{ value: 7 }] } }, { armourOrder });
    fight.attack({ defence: 'none', dice: { attack: [1, 1], damage: [4], critical: [4] } });
    expect(fight.wounds('Boris')).toEqual([[total, 3]]);
  },
);

test('tristat/damage: unarmed is ACV + d4 − 2, and damage is never below 0', () => {
  expect([lost('unarmed', [1]), lost('unarmed', [1], [{ value: 9 }])]).toEqual([5, 0]);
});

test('tristat/critical-damage: 1–3 is ×2, 4–5 is ×3 and 6 is ×4, and the wound keeps it', () => {
  const wounds = [1, 2, 3, 4, 5, 6].flatMap((face) => {
    const fight = duel();
    fight.attack({ defence: 'none', dice: { attack: [1, 1], damage: [1], critical: [face] } });
    return fight.wounds('Boris');
  });
  expect(wounds).toEqual([2, 2, 2, 3, 3, 4].map((multiplier) => [5 * multiplier, multiplier]));
});

test('tristat/armour: layers add, hidden or not, and thick clothes are 1', () => {
  expect(lost('knife', [6], [{ kind: 'thick-clothes' }, { value: 3, hidden: true }])).toBe(8);
});

test('tristat/armour: a stand-in is labelled where it decides the damage', () => {
  const fight = duel({ Boris: { armour: [{ kind: 'ballistic-vest' }] } });
  fight.attack({ defence: 'none', dice: { attack: HIT, damage: [4] } });
  expect(fight.log.at(-1)).toContain('− 5 (Armour, Stand-in)');
});

test.each([
  ['club', 1, 0],
  ['knife', 1, 0],
  ['thrown-knife', 1, 2],
  ['grenade', 2, 10],
  ['crossbow', 2, 4],
  ['light-pistol', 1, 2],
  ['medium-pistol', 1, 3],
  ['heavy-pistol', 2, 4],
  ['machine-pistol', 1, 2],
  ['submachine-gun', 1, 2],
  ['assault-rifle', 2, 4],
  ['hunting-rifle', 2, 4],
  ['sniper-rifle', 2, 10],
  ['shotgun', 3, 5],
  ['machine-gun', 2, 10],
])('tristat/weapons: %s rolls %i dice and adds %i', (weapon, dice, bonus) => {
  expect(lost(weapon, Array(dice).fill(4))).toBe(6 + bonus + 4 * dice);
});

test('tristat/weapons: accurate is −2, inaccurate +2, and spreading +1 on the defence', () => {
  const fight = duel({ Aino: { weapons: ['sniper-rifle', 'machine-pistol', 'shotgun'] } });
  const needs = (weapon: string) => {
    fight.attack({ weapon, dice: { attack: HIT, defence: HIT } });
    return [...fight.needs('attack'), ...fight.needs('defence')];
  };
  expect(['sniper-rifle', 'machine-pistol', 'shotgun'].map(needs)).toEqual([
    [8, 4],
    [4, 4],
    [6, 3],
  ]);
});

test('tristat/weapons: low penetration doubles armour, and a group’s own penetrating weapon halves it', () => {
  expect(lost('light-pistol', [4], [{ value: 3 }])).toBe(12 - 6);
  const fight = duel({ Aino: { weapons: ['spike'] }, Boris: { armour: [{ value: 5 }] } });
  const spike = { id: 'spike', name: 'Spike', damage: '3', penetration: 'high' };
  fight.play({ do: 'set-table', table: 'weapons', rows: [...TABLES.weapons, spike] });
  fight.attack({ defence: 'none', dice: { attack: HIT } });
  expect(fight.lost('Boris')).toBe(9 - 3);
});

test('tristat/weapons: one that isn’t carried is barred, and one taken out of the table leaves bare hands', () => {
  const fight = duel({ Aino: { weapons: ['knife'] } });
  expect(fight.barred({ weapon: 'shotgun' })).toBe('tristat/weapons');
  fight.play({ do: 'set-table', table: 'weapons', rows: [] });
  fight.attack({ defence: 'none', dice: { attack: HIT, damage: [4] } });
  expect([fight.lost('Boris'), fight.barred({ weapon: 'knife' })]).toEqual([8, 'impossible']);
});

/** A grenade for 21 among three foes in armour 3. */
function grenade(dice: Record<string, number[]>, step = {}) {
  const armour = { armour: [{ value: 3 }] };
  const fight = duel({ Aino: { weapons: ['grenade'] }, Boris: armour, Carl: armour, Dan: armour });
  fight.attack({ others: ['Carl', 'Dan'], ...step, dice: { damage: [2, 3], ...dice } });
  return ['Boris', 'Carl', 'Dan'].map(fight.lost);
}

test('tristat/area: of 21 against armour 3, a failed defence takes 18, a successful one 8 and a critical none', () => {
  expect(grenade({ attack: HIT, defence: [...MISS, 1, 2, 1, 1] })).toEqual([18, 8, 0]);
});

test('tristat/area: very good cover lets a success avoid it all, and a fumble hurts only its own', () => {
  expect(grenade({ attack: HIT, defence: [6, 6, 1, 2, ...MISS] }, { sheltered: ['Carl', 'Dan'] })).toEqual([
    39, 0, 18,
  ]);
});

test('tristat/area: a critical attack multiplies for everyone, and only a critical defence helps', () => {
  expect(grenade({ attack: [1, 1], critical: [1], defence: [...MISS, 1, 2, 1, 1] })).toEqual([39, 39, 0]);
});

test('tristat/area: a miss harms nobody until the GM says where it lands', () => {
  const fight = duel({ Aino: { weapons: ['grenade'] } });
  fight.attack({ dice: { attack: MISS } });
  expect(fight.lost('Boris')).toBe(0);
  fight.play({
    do: 'blast',
    weapon: 'grenade',
    thrower: 'Aino',
    targets: ['Boris'],
    dice: { damage: [2, 3], defence: MISS },
  });
  expect(fight.lost('Boris')).toBe(21);
});

test('tristat/area: everyone in it is asked at once', () => {
  const { state } = duel({ Carl: { side: 'heroes' } });
  const command = { do: 'blast', weapon: 'grenade', targets: ['Aino', 'Carl'] };
  expect(attempt(tristat, state, { command, answers: {} }, () => 1)).toMatchObject({
    questions: [
      { purpose: 'defence', by: 'Aino' },
      { purpose: 'defence', by: 'Carl' },
    ],
  });
});

test('tristat/fall: 4 m is nothing, and 12 m with 3 and 6 is 19, or 10 after acrobatics', () => {
  const fall = (height: number, dice = {}) =>
    duel().play({ do: 'fall', who: 'Boris', height, dice }).lost('Boris');
  expect(fall(4)).toBe(0);
  expect(fall(12, { damage: [3, 6], acrobatics: [3, 4] })).toBe(19);
  expect(fall(12, { damage: [3, 6], acrobatics: [3, 3] })).toBe(10);
});

test.each([
  ['counts', 7],
  ['ignored', 10],
])(
  'tristat/fall: with impactArmour %s, 10 from a fall or a collision costs %i in armour 3',
  (impactArmour, total) => {
    const scene = () => duel({ Boris: { armour: [{ value: 3 }] } }, { impactArmour });
    const dice = { damage: [5] };
    expect(scene().play({ do: 'fall', who: 'Boris', height: 5, acrobatics: false, dice }).lost('Boris')).toBe(
      total,
    );
    expect(
      scene()
        .play({ do: 'collision', occupants: ['Boris'], speed: 19, dice })
        .lost('Boris'),
    ).toBe(total);
  },
);

test('tristat/collision: 80 and 80 km/h head-on with dice totalling 56 is 136, or 17 with all three halvings', () => {
  const crash = (driving: number[]) => {
    const scene = duel({ Aino: STEADY, Carl: {} }).play({
      do: 'collision',
      speed: 80,
      oncoming: 80,
      driver: 'Aino',
      occupants: ['Aino', 'Boris', 'Carl'],
      belts: ['Aino', 'Boris'],
      airbags: ['Aino'],
      dice: { driving, damage: [...Array(8).fill(3), ...Array(8).fill(4)] },
    });
    return ['Aino', 'Boris', 'Carl'].map(scene.lost);
  };
  expect(crash(MISS)).toEqual([34, 68, 136]);
  expect(crash(HIT)).toEqual([17, 34, 68]);
});

test('tristat/damage: with a pistol’s bonus left out, the odds and play both deal 7', () => {
  const fight = duel({ Aino: { weapons: ['medium-pistol'] } });
  const command = { do: 'attack', by: 'Aino', target: 'Boris', defence: 'none' } as const;
  const known = { dice: { attack: [2, 3], damage: [1] }, waive: ['damage/Aino/weapons.medium-pistol'] };
  const { meanHarm } = oddsOf(rules, fight.state, command, known).cast[1]!;
  expect([meanHarm, fight.play({ ...command, ...known }).lost('Boris')]).toEqual([7, 7]);
});
