import { expect, test } from 'vitest';
import { rule, rulesOf, ruling } from '../../../engine/reference.ts';
import type { Language } from '../../../engine/text.ts';
import { loadGame } from '../../../games/index.ts';
import { searchRules } from './search.ts';
import { splitAtTerms, termsOf } from './terms.ts';

const rules = [
  rule('game/cover', 'Cover', ['A shot at −2 (or worse).'], { example: 'Behind a shield.' }),
  rule('game/guard', 'Shields', [ruling('Även små sköldar.')]),
];

test.each([
  ['SHIELD', ['game/guard', 'game/cover']],
  ['shields', ['game/guard', 'game/cover']],
  ['shield shot', ['game/cover']],
  ['“shot”?', ['game/cover']],
  ['-2', ['game/cover']],
  ['även', ['game/guard']],
  ['skolden', ['game/guard']],
  ['guard', ['game/guard']],
  ['option', ['game/cover']],
  ['game', []],
  ['shotokanmaster', []],
])('“%s” finds %j', (query, ids) => {
  const found = searchRules(rules, query, ({ id }) => (id === 'game/cover' ? ['An option'] : []));
  expect(found.rules.map(({ id }) => id)).toEqual(ids);
});

const FIRST: [Language, string, ...queries: string[]][] = [
  ['sv', 'tassar/parry', 'parering', 'pareringen', 'undvikande'],
  ['sv', 'tassar/ranged', 'pilbågar', 'avstandsvapen'],
  ['sv', 'tassar/reload', 'armborstet ladda', 'omladdningen'],
  ['sv', 'tassar/fall', 'fallskada', 'fallskador', 'fall'],
  ['sv', 'tassar/healing', 'forsta hjalpen', 'läkningen'],
  ['sv', 'tassar/initiative', 'turordningen', 'initiativfasen'],
  ['sv', 'tassar/poison', 'giftskada'],
  ['sv', 'tassar/flee', 'gratisanfallet', 'fly'],
  ['sv', 'tassar/armour', 'rustningsavdrag', 'barksköld'],
  ['fi', 'tassar/initiative', 'aloitteessa'],
  ['fi', 'tristat/defence', 'väistö', 'vaistaa', 'deffi'],
  ['fi', 'tristat/auto-fire', 'sarjatuli', 'sarjatulella', 'burstissa'],
  ['fi', 'tristat/initiative', 'aloite', 'aloitteen', 'aloiteheitto'],
  ['fi', 'tristat/area', 'kranaatit'],
  ['fi', 'tristat/reload', 'lippaan'],
  ['en', 'tristat/grab', 'grappling'],
  ['en', 'tassar/armour', 'armor'],
];

test.each(FIRST.flatMap(([language, id, ...queries]) => queries.map((query) => ({ language, id, query }))))(
  '“$query” finds $id first',
  async ({ language, id, query }) => {
    const reference = await (await loadGame(id.split('/')[0]!)).reference[language]();
    expect(searchRules(rulesOf(reference), query, () => []).rules[0]?.id).toBe(id);
  },
);

test('“armborstet” finds shooting and reloading', async () => {
  const found = searchRules(rulesOf(await (await loadGame('tassar')).reference.sv()), 'armborstet', () => []);
  expect(
    found.rules
      .slice(0, 2)
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual(['tassar/ranged', 'tassar/reload']);
});

test('matches are marked as the text has them, and never read as a pattern', () => {
  expect(splitAtTerms('🐀 Första skottet, −2.', termsOf('-2 FORSTA [ \\ .*', ''))).toEqual([
    '🐀 ',
    'Första',
    ' skottet, ',
    '−2',
    '.',
  ]);
});
