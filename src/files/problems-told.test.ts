import { describe, expect, test } from 'vitest';
import { exampleState } from '../../test/open-table.ts';
import { playAt } from '../../test/played-campaign.ts';
import { type Language, LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { writeCampaignFile } from './campaign/format.ts';
import { translatorFor } from './catalogues.ts';
import { BadInput, problemLine } from './problem.ts';
import { loadScenario } from './scenario.ts';

const tassar = await loadGame('tassar');

async function told(source: string | Uint8Array, language: Language = 'en') {
  const error = await loadScenario(source).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(BadInput);
  const t = await translatorFor(tassar, language);
  return (error as BadInput).problems.map((problem) => problemLine(t, problem));
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))(
  'a campaign of $id in place of a cast',
  async (game) => {
    const table = await playAt(game, exampleState(game));
    await table.playAtRandom(10);
    const file = writeCampaignFile(await table.campaign());

    test.each([
      ['as it is exported', file],
      ['past the size of a cast’s file', Buffer.from(file + ' '.repeat(2 ** 20))],
      ['with its fields in another order', JSON.stringify({ journal: [], ...JSON.parse(file) }, null, 2)],
    ])('is called a campaign %s', async (_, source) => {
      expect(await told(source)).toEqual(['This is a whole campaign. Import it as a campaign instead.']);
    });
  },
);

test('four rows that are wrong in four ways are all told, in order', async () => {
  const roster = `name,count,strength,speed,knowledge,toughness,weapons
Vide,1,x,7,4,6,sword
Rat,many,6,7,4,6,sword
Sound,1,6,7,4,6,sword
Måns,1,6,7,4,6,sword,sling
,1,6,7,4,6,sword`;
  expect(await told(roster)).toEqual([
    expect.stringContaining('line 2, “strength”'),
    expect.stringContaining('line 3, “count”'),
    expect.stringContaining('line 5: The row has more cells'),
    'line 6: “name” is missing.',
  ]);
});

test('so are a scenario’s wrong table rows', async () => {
  const file = 'game: tassar\ncast: []\ntables:\n  weapons:\n  - {id: a, long: 7}\n  - {id: b, range: far}\n';
  expect(await told(file)).toEqual([expect.stringContaining('line 5'), expect.stringContaining('line 6')]);
});

describe('the nearest word', () => {
  const withField = (field: string) => `game: tassar\ncast:\n- name: Vide\n  ${field}: 5\n`;

  test('to “stats” is not “slår” for one who reads English', async () => {
    const file = withField('stats').replace('tassar', 'tristat');
    expect(await told(file, 'en')).toEqual([expect.stringMatching(/The nearest valid word is “[ -~]+”\.$/)]);
    expect(await told(file, 'sv')).toEqual([expect.stringContaining('giltiga ordet är ”slår”')]);
  });

  test.each(LANGUAGES)('is of any language if it is all but what was written, in %s', async (language) => {
    expect((await told(withField('snabhet'), language))[0]).toMatch(/Snabbhet”\?$/);
  });
});
