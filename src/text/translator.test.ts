import { expect, test } from 'vitest';
import en from '../engine/messages/en.ts';
import { duration, listOf, say, words } from '../engine/text.ts';
import { eventLines } from './narrate.ts';
import { createTranslator, namesIn, pickLanguage } from './translator.ts';

const own = {
  hits: '{{who}} hits {{target}}.',
  wet: 'Wet',
  'is-now': 'She is {{condition}}.',
  'is-for': '{{condition}} for now.',
  rats_one: 'one rat',
  rats_other: '{{count}} rats',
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

test('our condition has a capital only at the start, and a user’s own stays as typed', () => {
  expect([
    t.message('is-now', { condition: 'wet' }),
    t.message('is-for', { condition: 'wet' }),
    t.message('is-now', { condition: words('Wet') }),
  ]).toEqual(['She is wet.', 'Wet for now.', 'She is Wet.']);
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

test('an event tells its dice and its harm, and an unknown character is someone', () => {
  const event = { key: 'hits', who: 'a', target: 'b', roll: { sides: 6, faces: [2, 3], total: 5 }, harm: 4 };
  expect(eventLines(t, event)).toEqual(['Someone hits Someone. [2, 3] (4 wounds)']);
});
