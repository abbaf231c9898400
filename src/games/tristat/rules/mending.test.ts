import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duel } from '../../../../test/tristat-stage.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { tristat } from '../index.ts';
import { forecast, PLAIN_REST } from './mending.ts';

const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

/** Body 1, so a point a tick: each wound takes 20 hours. */
const RIDDLED = {
  body: 1,
  overrides: { maxHp: 10_000 },
  status: { wounds: times(1000, { points: 10, multiplier: 2 }) },
};

test('tristat/healing: years pass for 194 characters with 1,000 wounds each', () => {
  const others = times(192, RIDDLED).map((member, at) => [`Foe ${at}`, member]);
  const scene = duel({ Aino: RIDDLED, Boris: RIDDLED, ...Object.fromEntries(others) });
  const each = () =>
    new Set(scene.state.cast.map(({ status: { wounds } }) => JSON.stringify([wounds.length, wounds[0]])));
  scene.play({ do: 'pass-time', hours: 750 * 20 + 7.5 });
  expect(scene.state.cast).toHaveLength(194);
  expect([...each()].map((text) => JSON.parse(text))).toEqual([
    [250, { points: 7, multiplier: 2, treated: false, minutes: 90 }],
  ]);
  expect(tristat.rules.hoursToRecover(scene.state, scene.get('Aino'))).toBe(250 * 20 - 7.5);
  scene.play({ do: 'pass-time', hours: LIMITS.hours });
  expect([...each()]).toEqual(['[0,null]']);
});

test('tristat/treatment: surgery pools 1,000 wounds, with the most hours that any had counted', () => {
  const wounds = [...times(999, { points: 3, multiplier: 4 }), { points: 3, multiplier: 2, minutes: 100 }];
  const Aino = { skills: { medical: { level: 1, specialisations: ['surgery'] } } };
  const scene = duel({ Aino, Boris: { ...RIDDLED, status: { wounds } } });
  scene.play({ do: 'surgery', by: 'Aino', target: 'Boris', dice: { medical: [1, 2] } });
  expect(scene.get('Boris').status.wounds).toEqual([
    { points: 3000, multiplier: 1, treated: false, minutes: 100 },
  ]);
});

test('a forecast of 200,000 ticks has 500 steps, and ends on the hour', () => {
  const status = { wounds: [{ points: 200_000, multiplier: 3 }] };
  const scene = duel({ Aino: { body: 1, status } });
  scene.play({
    do: 'set-table',
    table: 'traits',
    rows: times(11, null).map((_, at) => ({ id: `tough-${at}`, hp: 999 })),
  });
  const { sheet } = scene.get('Aino');
  const traits = Object.fromEntries(scene.state.tables.traits.map(({ id }) => [id, 20]));
  scene.play({ do: 'edit', who: 'Aino', sheet: { ...sheet, traits } });
  scene.play({ do: 'set-status', who: 'Aino', dead: false });
  const course = forecast(scene.state, scene.get('Aino'), PLAIN_REST);
  expect([course.length - 1, course.at(-1)]).toEqual([
    500,
    { minutes: 200_000 * 180, hp: scene.report('Aino').maxHp },
  ]);
});

test('tristat/healing: it makes no difference how the hours are split up', () => {
  const wound = fc.record({
    points: fc.integer({ min: 1, max: 25 }),
    multiplier: fc.integer({ min: 1, max: 5 }),
    minutes: fc.integer({ min: 0, max: 250 }),
  });
  const care = fc.record({ resting: fc.boolean(), nursed: fc.boolean() });
  const spans = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(wound, { maxLength: 4 }), care, spans, (wounds, given, minutes) => {
      const after = (steps: number[]) => {
        const scene = duel({ Aino: { body: 3, soul: 3, status: { wounds } } });
        for (const step of steps) scene.play({ do: 'pass-time', hours: step / 60, ...given });
        return scene.get('Aino').status;
      };
      expect(after(minutes)).toEqual(after([minutes.reduce((sum, each) => sum + each)]));
    }),
    { seed: 1 },
  );
});
