import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../engine/text.ts';
import { runProgram } from '../program.ts';

const folder = mkdtempSync(join(tmpdir(), 'rollunder-chances-'));
afterAll(() => rmSync(folder, { recursive: true }));

const mouse = {
  strength: 6,
  speed: 7,
  knowledge: 5,
  toughness: 5,
  skills: { melee: { level: 1, chance: 7 } },
  weapons: ['sword'],
};
const cast = [
  { name: 'Tilda', side: 'heroes', ...mouse },
  { name: 'Rat', side: 'foes', ...mouse },
];
const attack = { do: 'attack', by: 'Tilda', target: 'Rat', defence: 'none' };

async function run(command: string, scenario: object, ...flags: string[]) {
  const file = join(folder, 'scenario.json');
  writeFileSync(file, JSON.stringify({ game: 'tassar', cast, ...scenario }, null, 2));
  let [out, err] = ['', ''];
  const code = await runProgram(
    [command, file, ...flags],
    { LANG: 'en' },
    { out: (text) => (out += text), err: (text) => (err += text) },
  );
  return { code, out, err };
}

describe('odds', () => {
  test('plays the earlier steps, and gives the last one as fractions', async () => {
    const { out } = await run('odds', { steps: [{ do: 'damage', who: 'Rat', amount: 7 }, attack] }, '--json');
    expect(JSON.parse(out)).toMatchObject({
      exact: true,
      success: '7/12',
      cast: [
        { name: 'Tilda', damage: { 0: '1' }, down: '0', dead: '0' },
        {
          name: 'Rat',
          damage: { 0: '5/12', 4: '1/6', 5: '5/36', 6: '1/9', 7: '1/12', 8: '1/18', 9: '1/36' },
          down: '7/12',
          dead: '1/36',
        },
      ],
    });
  });

  test('reads as a table', async () => {
    const { out } = await run('odds', { steps: [attack] });
    expect(out).toContain('Success: 58.3% (7/12)');
    expect(out).toMatch(/Rat: .*3\.31.* on average/);
    expect(out).toMatch(/ 4 +16\.67% .* 1\/6\n/);
  });

  test.each([['start-fight'], [{ do: 'note', text: 'Dawn' }]])('takes any step, such as %j', async (step) => {
    expect(await run('odds', { steps: [step] })).toEqual({
      code: 0,
      out: 'Nobody can be harmed or healed by this step.\n',
      err: '',
    });
  });

  test.each([
    [{}, 'no steps'],
    [{ steps: [{ ...attack, dice: { defence: [1, 2] } }] }, 'was not all used'],
    [{ steps: [{ ...attack, weapon: 'halberd' }] }, 'Tilda'],
  ])('%j is bad input', async (scenario, cause) => {
    expect(await run('odds', scenario)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});

describe('sim', () => {
  test('counts every fight once, and repeats itself from the seed that it printed', async () => {
    const first = JSON.parse((await run('sim', {}, '--fights', '200', '--json')).out);
    expect(first).toMatchObject({
      fights: 200,
      cast: [
        { name: 'Tilda', down: first.wins.foes },
        { name: 'Rat', down: first.wins.heroes },
      ],
    });
    expect(first.wins.heroes + first.wins.foes + first.draws).toBe(200);
    expect(first.attacks).toBeGreaterThan(400);
    expect(JSON.parse((await run('sim', {}, '--fights', '200', '--json', '--seed', first.seed)).out)).toEqual(
      first,
    );
  });

  test('--within stops once the figures are that near, or at --fights', async () => {
    const sim = async (...flags: string[]) =>
      JSON.parse((await run('sim', {}, '--seed', '1', '--json', ...flags)).out);
    const near = await sim('--within', '7,5');
    expect(near.fights).toBeGreaterThan(160);
    expect(near.fights).toBeLessThan(172);
    expect(await sim('--fights', String(near.fights))).toEqual(near);
    expect((await sim('--within', '0.5', '--fights', '90')).fights).toBe(90);
    expect(await run('sim', {}, '--within', '0')).toMatchObject({
      code: 2,
      err: expect.stringContaining('from 0.01 to 25'),
    });
  });

  test.each(LANGUAGES)('tells the result and the worst fight in %s', async (language) => {
    const { out } = await run(
      'sim',
      {},
      '--fights',
      '50',
      '--seed',
      '1',
      '--show',
      'worst',
      '--lang',
      language,
    );
    expect(out).toMatch(/Tilda .*%/);
    expect(out).toMatch(/\[\d, \d\]/);
    expect(out).not.toMatch(/chances\.|cli\.|\{\{/);
  });

  test('needs two sides, and a number of fights that makes sense', async () => {
    expect(await run('sim', { cast: cast.slice(0, 1) })).toMatchObject({
      code: 2,
      err: expect.stringContaining('two sides'),
    });
    expect((await run('sim', {}, '--fights', '0')).code).toBe(2);
  });
});
