import { expect, test } from 'vitest';
import { strictTranslators } from '../../../../test/translators.ts';
import { duel } from '../../../../test/tristat-stage.ts';
import { actorsOf } from '../../../engine/authority.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { tristat } from '../index.ts';

const translators = await strictTranslators(tristat);
const power = 'ward';
const buy = (wish: object) => ({ do: 'improve', by: 'Aino', ...wish });
const learner = (points = 30) =>
  duel({ Aino: { points, skills: { 'gun-combat': 1 }, traits: { 'not-so-tough': 1 } } });

test('tristat/growth: points go to the living heroes, or to those who are named', () => {
  const table = duel({ Eero: { side: 'heroes' } });
  table.play({ do: 'set-status', who: 'Eero', dead: true }).play({ do: 'award-experience', points: 3 });
  table.play({ do: 'award-experience', party: ['Boris', 'Boris'] });
  expect(['Aino', 'Boris', 'Eero'].map((name) => table.get(name).sheet.points)).toEqual([3, 1, 0]);
});

test.each([
  [{ skill: 'climbing' }, 2, { skills: { climbing: { level: 1 } } }, 'Climbing 0 → 1'],
  [{ skill: 'gun-combat' }, 4, { skills: { 'gun-combat': { level: 2 } } }, 'Gun combat 1 → 2'],
  [
    { skill: 'gun-combat', specialisation: 'Muskets' },
    1,
    { skills: { 'gun-combat': { level: 1, specialisations: ['Muskets'] } } },
    'Gun combat (Muskets)',
  ],
  [{ stat: 'soul' }, 8, { soul: 7 }, 'Soul 6 → 7'],
  [{ trait: 'damn-healthy' }, 6, { traits: { 'damn-healthy': 1 } }, 'Damn healthy 0 → 1'],
])('tristat/growth: %o costs %i', (wish, cost, sheet, told) => {
  const table = learner().play(buy(wish));
  expect(table.get('Aino').sheet).toMatchObject({ ...sheet, points: 30 - cost });
  const [{ key, values, standIn }] = table.events;
  const [english] = translators.map((t) => t.message(key, { ...values, who: { words: 'Aino' } }));
  expect([english, standIn]).toEqual([expect.stringContaining(`: ${told}.`), true]);
});

test('tristat/growth: points buy a power once, and a defect off', () => {
  const table = learner();
  table.play(buy({ power })).play(buy({ trait: 'not-so-tough' }));
  const { powers, sheet } = table.get('Aino');
  expect([powers, sheet.traits, sheet.points]).toEqual([[power], {}, 18]);
  expect(table.refusal(buy({ power }))).toMatchObject({ reason: { key: 'refusal.has-it' } });
  expect(table.refusal(buy({ trait: 'not-so-tough' }))).toMatchObject({ reason: 'refusal.no-defect' });
});

test('tristat/growth: a monster’s power is for sale only with a row of its own', () => {
  const table = learner();
  expect(table.refusal(buy({ power: 'venom' }))).toMatchObject({ reason: { key: 'refusal.no-price' } });
  const rows = [
    ...tristat.tables.costs,
    { id: 'fangs', name: 'Fangs', buys: 'power', only: 'venom', cost: 9 },
  ];
  table.play({ do: 'set-table', table: 'costs', rows }).play(buy({ power: 'venom' }));
  expect([table.get('Aino').powers, table.get('Aino').sheet.points]).toEqual([['venom'], 21]);
});

test('tristat/growth: a row for one thing goes before its kind’s, and what has no row is not for sale', () => {
  const table = learner();
  const rows = [
    { id: 'skill', cost: 3 },
    { id: 'medicine', only: 'medical', cost: 7 },
  ];
  table.play({ do: 'set-table', table: 'costs', rows }).play(buy({ skill: 'medical' }));
  expect([table.get('Aino').sheet.points, table.events[0].standIn]).toEqual([23, false]);
  expect(table.play(buy({ skill: 'driving' })).get('Aino').sheet.points).toBe(20);
  expect(table.refusal(buy({ stat: 'body' }))).toMatchObject({ reason: { key: 'refusal.no-price' } });
});

test('tristat/growth: the GM can overrule too few points and a fight, but nothing else', () => {
  expect(learner(1).barred(buy({ skill: 'climbing' }))).toBe('tristat/growth');
  const table = duel({
    Aino: { points: 30, body: 12, skills: { medical: { level: 1, specialisations: ['Kirurgia'] } } },
  });
  const wishes = [
    {},
    { stat: 'mind', skill: 'medical' },
    { stat: 'body' },
    { skill: 'driving', specialisation: 'Vans' },
    { skill: 'medical', specialisation: 'surgery' },
  ];
  expect(wishes.map((wish) => table.barred(buy(wish)))).toEqual(wishes.map(() => 'impossible'));
  table.start({ Aino: 6, Boris: 1 });
  expect(table.barred(buy({ stat: 'soul' }))).toBe('tristat/growth');
  table.play({ do: 'set-status', who: 'Aino', hp: -21 });
  expect(table.barred(buy({ stat: 'soul' }))).toBe('impossible');
});

test('tristat/growth: a player is offered what the points reach, and what a foe buys is secret', () => {
  const table = duel({ Aino: { points: 1, skills: { 'gun-combat': 1 } }, Boris: { points: 6 } });
  const aino = table.get('Aino');
  const { command } = fillForm(tristat.display.offers(table.state, aino).find(({ id }) => id === 'improve')!);
  expect(command).toEqual({ do: 'improve', by: aino.id, skill: 'gun-combat', specialisation: 'pistol' });
  expect(actorsOf(tristat, table.state, command)).toEqual([aino.id]);
  expect(actorsOf(tristat, table.state, { do: 'award-experience', party: [aino.id] })).toEqual([]);
  expect(table.play({ do: 'improve', by: 'Boris', power }).events[0].secret).toBe(true);
});
