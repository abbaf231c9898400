import { expect, test } from 'vitest';
import en from '../engine/messages/en.ts';
import { part, sumOf } from '../engine/sum.ts';
import { duration, listOf, say, words } from '../engine/text.ts';
import { eventLines, sumLine } from './narrate.ts';
import { createTranslator, namesIn, pickLanguage } from './translator.ts';

const own = {
  hits: '{{who}} hits {{target}}.',
  rats_one: 'one rat',
  rats_other: '{{count}} rats',
  melee: 'melee',
  armour: 'armour',
  'sum.chance': 'Chance',
  'harm.taken_other': '{{count}} wounds',
};
const t = createTranslator('en', [en, own]);

test.each([
  [['sv_SE.UTF-8'], 'sv'],
  [[undefined, 'de-DE', 'fi-FI'], 'fi'],
  [['fil-PH', 'C'], 'en'],
])('the locales %j give %s', (locales, language) => {
  expect(pickLanguage(locales)).toBe(language);
});

test('a name that looks like a template stays a name', () => {
  const names = namesIn([
    { id: 'a', name: '{{target}}' },
    { id: 'b', name: '$t(melee) $& <b>' },
  ]);
  expect(eventLines(t, { key: 'hits', who: 'a', target: 'b' }, names)).toEqual([
    '{{target}} hits $t(melee) $& <b>.',
  ]);
});

test('counts pick the plural, also when the number is a secret', () => {
  expect([1, 3, words('?')].map((count) => t.text(say('rats', { count })))).toEqual([
    'one rat',
    '3 rats',
    '? rats',
  ]);
});

test('lists and durations follow the language', () => {
  const { text } = createTranslator('sv', []);
  expect(text(listOf([words('Alva'), words('Bror'), duration(25 * 60 + 5)]))).toBe(
    'Alva, Bror och 1 dygn 1 timme 5 minuter',
  );
});

test('a missing message or value is reported', () => {
  const missing: string[] = [];
  const strict = createTranslator('en', [own], (key) => missing.push(key));
  strict.text('nowhere');
  strict.message('hits', { who: words('Alva') });
  expect(missing).toEqual(['nowhere', 'hits {{target}}']);
});

test('a sum names every part, with its stand-ins', () => {
  const sum = sumOf('chance', 'a', [{ ...part('r', 'melee', 8), standIn: true }, part('r', 'armour', -1)]);
  expect(sumLine(t, sum)).toBe('Chance: 8 (melee, Stand-in) − 1 (armour) = 7');
});

test('a modifier on the roll says which way it goes', () => {
  const sum = sumOf('chance', 'a', [part('r', 'melee', 6), part('r', 'armour', 1, 'on-roll')]);
  expect(sumLine(t, sum)).toBe('Chance: 6 (melee), +1 harder (armour) → 5');
});

test('an event tells its dice and its harm, and an unknown character is someone', () => {
  const event = { key: 'hits', who: 'a', target: 'b', roll: { sides: 6, faces: [2, 3], total: 5 }, harm: 4 };
  expect(eventLines(t, event)).toEqual(['Someone hits Someone. [2, 3] (4 wounds)']);
});
