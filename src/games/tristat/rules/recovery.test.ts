import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { tristat } from '../index.ts';
import { forecast, PLAIN_REST } from './mending.ts';

const DOCTOR = { skills: { medical: { level: 1, specialisations: ['emergency-response', 'surgery'] } } };
const PASS = { medical: [3, 4] };
const FIRST_AID = { do: 'first-aid', by: 'Aino', target: 'Boris' };
const SURGERY = { do: 'surgery', by: 'Aino', target: 'Boris' };

/** Boris has Body 5 and 55 HP, less these wounds of [points, multiplier]. */
function ward(wounds: number[][], Aino: object = DOCTOR) {
  const status = { wounds: wounds.map(([points, multiplier]) => ({ points, multiplier })) };
  const scene = duel({ Aino: { ...Aino }, Boris: { body: 5, status } });
  return Object.assign(scene, {
    after: (hours: number, care = {}) => scene.play({ do: 'pass-time', hours, ...care }).lost('Boris'),
    hoursLeft: () => tristat.rules.hoursToRecover(scene.state, scene.get('Boris')),
  });
}

const EXAMPLE = [
  [10, 1],
  [21, 3],
];

test('tristat/revive: first aid raises HP to 0 and wakes them, off the slowest wound first', () => {
  const scene = ward([
    [47, 1],
    [20, 3],
  ]).play({ ...FIRST_AID, dice: PASS });
  expect([scene.needs('medical'), scene.hp('Boris'), scene.conditions('Boris')]).toEqual([[8], 0, ['prone']]);
  expect(scene.wounds('Boris')).toEqual([
    [47, 1],
    [8, 3],
  ]);
});

test('tristat/revive: one attempt each time they go down, apart from treating a wound', () => {
  const scene = ward([[60, 2]]).play({ ...FIRST_AID, dice: { medical: MISS } });
  expect([scene.barred(FIRST_AID), scene.barred({ ...FIRST_AID, wound: 1 })]).toEqual([
    'tristat/revive',
    undefined,
  ]);
  scene.after(1, { nursed: true });
  scene.play({ do: 'damage', who: 'Boris', amount: 3 });
  expect(scene.barred(FIRST_AID)).toBeUndefined();
});

test('tristat/revive: a fumble costs what the GM says, nothing by default, and never kills', () => {
  const fumble = { ...FIRST_AID, dice: { medical: [6, 6] } };
  expect(
    ward([[70, 1]])
      .play(fumble)
      .hp('Boris'),
  ).toBe(-15);
  expect(
    ward([[70, 1]])
      .play({ ...fumble, choose: { botched: ['10'] } })
      .hp('Boris'),
  ).toBe(-20);
});

test('tristat/revive: on −12 HP with Body 5, nursed, they are awake after 3 hours on 3 HP, and never without care', () => {
  const scene = ward([[67, 4]]);
  expect([scene.after(48), scene.hoursLeft()]).toEqual([67, null]);
  scene.after(2, { nursed: true });
  expect(scene.conditions('Boris')).toEqual(['unconscious', 'tended']);
  scene.after(1, { nursed: true });
  expect([scene.hp('Boris'), scene.conditions('Boris')]).toEqual([3, []]);
});

test('tristat/healing: a 21-point ×3 wound and 10 ordinary give 5 back after 3 hours, 21 after 15 and all after 17', () => {
  expect([2, 3, 15, 16, 17].map((hours) => 31 - ward(EXAMPLE).after(hours))).toEqual([0, 5, 21, 26, 31]);
  expect(ward(EXAMPLE).hoursLeft()).toBe(17);
});

test('tristat/healing: nursing and activity scale the points, rounded once, for each character', () => {
  const healed = (care: object) => 30 - ward([[30, 2]]).after(2, care);
  expect([{}, { nursed: true }, { resting: false }, { nursed: true, resting: false }].map(healed)).toEqual([
    5, 10, 3, 5,
  ]);
  expect(healed({ resting: false, care: [{ who: 'Boris', resting: true, nursed: true }] })).toBe(10);
});

test('tristat/healing: the oldest heals first among equals, and a displaced wound keeps its count', () => {
  const scene = ward([
    [5, 2],
    [9, 2],
  ]);
  scene.after(1);
  scene.play({ do: 'damage', who: 'Boris', amount: 4, multiplier: 3 });
  scene.after(4);
  expect(scene.wounds('Boris')).toEqual([[9, 2]]);
});

test('tristat/healing: eight one-hour steps equal one eight-hour step, and the forecast agrees', () => {
  const [stepped, whole] = [ward(EXAMPLE), ward(EXAMPLE)];
  const course = forecast(whole.state, whole.get('Boris'), PLAIN_REST);
  for (let hour = 0; hour < 8; hour++) stepped.after(1);
  whole.after(8);
  expect(stepped.state).toEqual(whole.state);
  expect(course.findLast(({ minutes }) => minutes <= 8 * 60)?.hp).toBe(whole.hp('Boris'));
});

test('tristat/treatment: after emergency response the example is all healed in 12 hours, with one attempt a wound', () => {
  const scene = ward(EXAMPLE);
  scene.play({ ...FIRST_AID, dice: PASS });
  expect([scene.lost('Boris'), scene.hoursLeft(), scene.barred(FIRST_AID)]).toEqual([
    31,
    12,
    'tristat/treatment',
  ]);
});

test('tristat/treatment: a treated wound keeps its count, and at ×1 joins the pool', () => {
  const scene = ward([
    [10, 1],
    [20, 3],
  ]);
  scene.after(2);
  scene.play({ ...FIRST_AID, dice: PASS });
  expect(scene.after(1)).toBe(25);
  expect(scene.play({ ...FIRST_AID, force: true, dice: PASS }).wounds('Boris')).toEqual([[25, 1]]);
});

test('tristat/treatment: surgery sets every wound to ×1, with one attempt a day', () => {
  const scene = ward([
    [30, 9],
    [12, 3],
    [2, 1],
  ]);
  scene.play({ ...SURGERY, dice: { medical: MISS } });
  scene.after(23);
  expect(scene.barred(SURGERY)).toBe('tristat/treatment');
  scene.after(1);
  expect(scene.play({ ...SURGERY, dice: PASS }).wounds('Boris')).toEqual([[34, 1]]);
});

test('tristat/treatment: it takes a fitting specialisation, and the GM may let another count', () => {
  const scene = ward(EXAMPLE, { skills: { medical: { level: 1, specialisations: ['Veterinary'] } } });
  expect([scene.barred(FIRST_AID), scene.barred(SURGERY)]).toEqual([
    'tristat/treatment',
    'tristat/treatment',
  ]);
  expect(scene.play({ ...SURGERY, countsAs: 'Veterinary', dice: PASS }).needs('medical')).toEqual([8]);
});

test('tristat/energy: Mind 5 and Soul 6 regain 6 an hour, but only at rest', () => {
  const scene = duel({ Aino: { mind: 5 } }).play({ do: 'spend-energy', by: 'Aino', amount: 20 });
  const ep = (hours: number, resting = true) =>
    scene.play({ do: 'pass-time', hours, resting }).report('Aino').ep;
  expect([ep(5, false), ep(1), ep(0.5), ep(0.5), ep(9)]).toEqual([35, 41, 41, 47, 55]);
  expect(scene.barred({ do: 'spend-energy', by: 'Aino', amount: 56 })).toBe('tristat/energy');
});
