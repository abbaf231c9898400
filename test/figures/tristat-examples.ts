import { expect } from 'vitest';
import { tristat } from '../../src/games/tristat/index.ts';
import { duel, MISS, onBoard } from '../tristat-stage.ts';
import { type Examples, figuresIn } from './figures-in.ts';
import { figuresOf, valueIn } from './last-step.ts';

type Duel = ReturnType<typeof duel>;

const HIT = [1, 2];

const SHOT = { do: 'attack', by: 'Aino', target: 'Boris' };

/** Aino and Boris with pistols, their centres `x` apart. */
const apart = (x: number, board?: object) =>
  onBoard(
    {
      Aino: { at: [1, 10], weapons: ['medium-pistol'] },
      Boris: { at: [1 + x, 10], weapons: ['medium-pistol'] },
    },
    board,
  );

const planOf = ({ state }: Duel, command: object) => tristat.display.board.plan(state, command)!;

/** Dice that add up to `total`. */
const showing = (total: number) => [Math.floor(total / 2), Math.ceil(total / 2)];

/** How much harder each of Boris's defences in one round is than his DCV. */
function defencePenalties(...rolls: number[][]) {
  const scene = duel({ Boris: { overrides: { dcv: 12 } } });
  scene.start({ Aino: 6, Boris: 1 });
  return rolls.map((defence) => {
    scene.attack({ force: true, defence: 'unarmed-defence', dice: { attack: HIT, defence } });
    return scene.report('Boris').dcv! - scene.needs('defence')[0]!;
  });
}

function hoursUntil(scene: Duel, done: () => boolean, care = {}) {
  for (let hours = 0; hours < 100; hours++) {
    if (done()) return hours;
    scene.play({ do: 'pass-time', hours: 1, ...care });
  }
  return undefined;
}

export const examples: Examples = {
  'tristat/stats'() {
    const [body, mind, soul] = [6, 5, 6];
    const { maxHp, maxEp, acv, dcv, sv } = duel({ Aino: { body, mind, soul } }).report('Aino');
    return [body, mind, soul, maxHp, maxEp, acv, dcv, sv];
  },

  'tristat/growth'() {
    const [points, level] = [5, 1];
    const scene = duel({ Aino: { points, skills: { 'gun-combat': level } } });
    const raise = { do: 'improve', by: 'Aino', skill: 'gun-combat' };
    const { sheet } = scene
      .play(raise)
      .play({ ...raise, specialisation: 'pistol' })
      .get('Aino');
    expect(sheet.points).toBe(0);
    return [points, level, sheet.skills['gun-combat']!.level];
  },

  'tristat/roll'() {
    const [acv, level, darkness, dice] = [5, 2, 1, 6];
    const scene = duel({ Aino: { overrides: { acv }, skills: { 'gun-combat': level } } });
    const modifiers = [{ name: 'Darkness', amount: darkness }];
    scene.play({ do: 'check', by: 'Aino', skill: 'gun-combat', modifiers, dice: { check: showing(dice) } });
    expect(valueIn(scene, 'event.roll.success', 'margin')).toBe(0);
    return [acv, level, darkness, dice, dice + acv - scene.needs('check')[0]!];
  },

  'tristat/initiative'() {
    const gunman = { weapons: ['medium-pistol'], status: { wounds: [{ points: 55 }] } };
    const scene = duel({ Aino: gunman, Boris: gunman });
    scene.start({ Aino: 3, Boris: 3 });
    const shot = { defence: 'none', dice: { attack: HIT, damage: [1] } };
    scene.attack(shot);
    scene.attack({ ...shot, by: 'Boris', target: 'Aino' });
    expect(['Aino', 'Boris'].map((name) => scene.conditions(name)[0])).toEqual([
      'unconscious',
      'unconscious',
    ]);
    return [];
  },

  'tristat/reload'() {
    const scene = duel({ Aino: { weapons: ['hunting-rifle'] } });
    scene.play({ do: 'set-status', who: 'Aino', shots: 0 }).start({ Aino: 6, Boris: 1 });
    let shots: number | undefined;
    let turns = 0;
    for (; !scene.refusal({ do: 'reload', by: 'Aino' }); turns++) {
      shots = valueIn(scene.play({ do: 'reload', by: 'Aino' }), 'event.reloads', 'shots');
      scene.pass('Boris');
      scene.next({ Aino: 6, Boris: 1 });
    }
    return [shots, turns];
  },

  'tristat/auto-fire'() {
    const armour = 2;
    const scene = duel({ Aino: { weapons: ['submachine-gun'] }, Boris: { armour: [{ value: armour }] } });
    scene.attack({ burst: true, dice: { attack: HIT, defence: HIT, damage: [2] } });
    return [
      valueIn(scene, 'event.attack.success', 'margin'),
      valueIn(scene, 'event.defence.success', 'margin'),
      valueIn(scene, 'event.burst.defended', 'hits'),
      figuresOf(scene, 'event.damage-roll').total,
      armour,
      scene.lost('Boris'),
    ];
  },

  'tristat/shooting-into-melee'() {
    const shot = (dice: object) => {
      const scene = duel({ Aino: { weapons: ['medium-pistol'] }, Carl: { side: 'heroes' } });
      scene.attack({ friend: 'Carl', dice: { attack: MISS, ...dice } });
      return scene;
    };
    const highest = 5;
    const [hit, missed] = [
      shot({ stray: showing(highest), damage: [1] }),
      shot({ stray: showing(highest + 1) }),
    ];
    expect([hit.lost('Carl') > 0, missed.lost('Carl')]).toEqual([true, 0]);
    return [valueIn(hit, 'event.attack.failure', 'margin'), highest];
  },

  'tristat/defence'() {
    const earlier = [HIT, HIT, HIT];
    return [earlier.length, defencePenalties(...earlier, HIT).at(-1)];
  },

  'tristat/critical-defence': () => defencePenalties([1, 1], HIT, HIT).slice(1),

  'tristat/held'() {
    const [own, holders] = [8, 4];
    const scene = duel({ Aino: { body: own, weapons: ['knife'] }, Boris: { body: holders } });
    scene.play({ do: 'set-status', who: 'Aino', heldBy: 'Boris' });
    const penalties = ['unarmed', 'knife'].map((weapon) => {
      scene.attack({ weapon, dice: { attack: MISS } });
      return scene.report('Aino').acv! - scene.needs('attack')[0]!;
    });
    return [own, holders, ...penalties];
  },

  'tristat/escape'() {
    const scene = duel();
    scene.play({ do: 'set-status', who: 'Aino', heldBy: 'Boris' }).start({ Aino: 6, Boris: 1 });
    scene.play({ do: 'escape', by: 'Aino', dice: { escape: showing(7), hold: showing(9) } });
    expect([scene.conditions('Aino'), scene.barred()]).toEqual([[], undefined]);
    return scene.events
      .filter(({ key }) => key === 'event.roll.failure')
      .map(({ values }) => values!['margin'] as number);
  },

  'tristat/damage'() {
    const armour = 3;
    const scene = duel({
      Aino: { overrides: { acv: 5 }, weapons: ['knife'] },
      Boris: { armour: [{ value: armour }] },
    });
    scene.attack({ defence: 'none', dice: { attack: [1, 1], damage: [4], critical: [1] } });
    const { parts, total } = figuresOf(scene, 'event.damage-roll');
    const [points, multiplier] = scene.wounds('Boris')[0]!;
    return [...parts, total, multiplier, armour, points];
  },

  'tristat/area'() {
    const armour = 2;
    const [hit, defended] = [MISS, HIT].map((defence) => {
      const scene = duel({ Aino: { weapons: ['grenade'] }, Boris: { armour: [{ value: armour }] } });
      scene.attack({ dice: { attack: HIT, damage: [1, 2], defence } });
      return scene;
    });
    return [figuresOf(hit!, 'event.damage-roll').total, armour, hit!.lost('Boris'), defended!.lost('Boris')];
  },

  'tristat/fall'() {
    const [height, damage] = [11, [2, 5]];
    const lost = (acrobatics: number[]) =>
      duel().play({ do: 'fall', who: 'Boris', height, dice: { acrobatics, damage } }).lost('Boris');
    return [height, ...damage, lost(MISS), lost(HIT)];
  },

  'tristat/collision'() {
    const [speed, damage] = [40, [2, 3, 4, 5]];
    const scene = duel({ Carl: {} });
    scene.play({
      do: 'collision',
      speed,
      occupants: ['Boris', 'Carl'],
      belts: ['Carl'],
      airbags: ['Carl'],
      dice: { damage },
    });
    return [
      speed,
      damage.length,
      figuresOf(scene, 'event.damage-roll').rolled,
      scene.lost('Boris'),
      scene.lost('Carl'),
    ];
  },

  'tristat/shock'() {
    const [soul, damage, severe, dice] = [5, 14, 25, 7];
    const [shocked, felled] = [damage, severe].map((amount) =>
      duel({ Aino: { body: 7, soul } }).play({
        do: 'damage',
        who: 'Aino',
        amount,
        dice: { shock: showing(dice) },
      }),
    );
    const lasts = valueIn(shocked!, 'event.shocked', 'rounds');
    shocked!.play({ do: 'check', by: 'Aino', stat: 'soul', dice: { check: MISS } });
    const penalty = soul - shocked!.needs('check')[0]!;
    return [
      shocked!.report('Aino').sv,
      soul,
      damage,
      dice,
      penalty,
      lasts,
      severe,
      valueIn(felled!, 'event.incapacitated', 'rounds'),
    ];
  },

  'tristat/hit-points'() {
    const scene = duel();
    const lowestWithout = (condition: string) => {
      while (!scene.conditions('Boris').includes(condition))
        scene.play({ do: 'damage', who: 'Boris', amount: 1 });
      return scene.hp('Boris') + 1;
    };
    return [lowestWithout('unconscious'), lowestWithout('dead')];
  },

  'tristat/revive'() {
    const [body, hp] = [4, -7];
    const scene = duel({ Boris: { body } }).play({ do: 'set-status', who: 'Boris', hp });
    const isAwake = () => !tristat.rules.vitals(scene.state, scene.get('Boris')).down;
    return [body, hp, hoursUntil(scene, isAwake, { nursed: true }), scene.hp('Boris')];
  },

  'tristat/healing'() {
    const [body, multiplier, points] = [6, 2, 12];
    const scene = duel({ Boris: { body, status: { wounds: [{ points: 9 }, { points, multiplier }] } } });
    const hours = hoursUntil(scene, () => scene.wounds('Boris').length === 1);
    expect(scene.wounds('Boris')).toEqual([[9, 1]]);
    return [body, multiplier, points, hours];
  },

  'tristat/energy'() {
    const [mind, soul] = [7, 6];
    const scene = duel({ Aino: { mind, soul } }).play({ do: 'spend-energy', by: 'Aino', amount: 30 });
    const before = scene.report('Aino').ep!;
    return [mind, soul, scene.play({ do: 'pass-time', hours: 1 }).report('Aino').ep! - before];
  },

  'board/distance': () => [10, planOf(apart(10), SHOT).aims[0]!.distance],

  'board/cover'() {
    const scene = apart(10, {
      cover: [
        [
          [2, 9],
          [2, 11],
        ],
      ],
    });
    const shots = [{ ...SHOT, by: 'Boris', target: 'Aino' }, SHOT];
    expect(shots.map((shot) => planOf(scene, shot).aims[0]!.covered)).toEqual([true, false]);
    return [1, 10];
  },

  'board/move'() {
    const need = (orders: object) =>
      apart(10)
        .play({ ...SHOT, ...orders, dice: { attack: MISS } })
        .needs('attack')[0]!;
    const { length, pace } = planOf(apart(10), { ...SHOT, to: [1, 14] }).move!;
    expect(pace).toBe('run');
    return [length, need({}) - need({ to: [1, 14] })];
  },

  'board/area'() {
    const caught = (x: number) =>
      planOf(apart(20 + x), { do: 'blast', weapon: 'grenade', at: [21, 10] }).area!.caught;
    expect([caught(5.4), caught(5.6)]).toEqual([['Boris'], []]);
    return figuresIn('5.4 5.6');
  },
};
