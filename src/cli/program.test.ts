import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { playAt } from '../../test/played-campaign.ts';
import { newState } from '../engine/new-state.ts';
import { writeCampaignFile } from '../files/campaign/format.ts';
import { loadGame } from '../games/index.ts';
import { openDataFolder } from '../server/storage/data-folder.ts';
import { remove } from '../server/storage/held-files.ts';
import { runProgram } from './program.ts';

const folder = mkdtempSync(join(tmpdir(), 'rollunder-cli-'));
afterAll(() => remove(folder));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function inLocale(LANG: string, ...args: string[]) {
  const printed = { out: '', err: '' };
  const code = await runProgram(
    args,
    { LANG },
    { out: (text) => (printed.out += text), err: (text) => (printed.err += text) },
  );
  return { code, ...printed };
}

const rollunder = (...args: string[]) => inLocale('C', ...args);
const json = async (...args: string[]) => JSON.parse((await rollunder(...args, '--json')).out);

const manual = readFileSync('docs/files-and-cli.md', 'utf8');
const [, scenario, story] = /```yaml\n(.*?)```.*?```text\n(.*?)```/s.exec(manual)!;
const fight = saved('fight.yaml', scenario!);

describe('--encoding', () => {
  const file = join(folder, 'dos.yaml');
  writeFileSync(file, Buffer.from(scenario!.replaceAll('Vide', '\x8Fsa'), 'latin1'));

  test.each([['run'], ['sheet'], ['convert', '--to', 'csv'], ['odds', '--json'], ['sim', '--fights', '5']])(
    '%s says what it read a file as, and takes another',
    async (command, ...flags) => {
      expect((await rollunder(command, file, ...flags)).err).toMatch(
        /isn’t Unicode.*cp850 \(“Åsa”\).*--encoding/,
      );
      expect(await rollunder(command, file, ...flags, '--encoding', 'cp850')).toEqual({
        code: 0,
        out: expect.stringContaining('Åsa'),
        err: '',
      });
    },
  );

  test('one that there isn’t is bad input', async () => {
    expect(await rollunder('sheet', file, '--encoding', 'dos')).toMatchObject({
      code: 2,
      err: expect.stringContaining('no encoding called “dos”'),
    });
  });
});

describe('run', () => {
  test('tells the manual’s scenario as the manual says', async () => {
    expect(await rollunder('run', fight)).toEqual({ code: 0, out: story, err: '' });
  });

  test('gives scripts the cast and the log', async () => {
    const { cast, log } = await json('run', fight);
    expect(cast[2]).toMatchObject({
      name: 'Shrew 2',
      wounds: 4,
      faintLimit: 8,
      deathLimit: 12,
      conditions: [],
    });
    expect(log).toContainEqual(expect.objectContaining({ step: 1, who: 'Shrew 2', harm: 4 }));
  });

  test('rolls the same for the same seed, and otherwise for another', async () => {
    const file = saved(
      'checks.yaml',
      `${scenario}${'  - { do: check, by: Vide, skill: melee }\n'.repeat(12)}`,
    );
    const [one, again, other] = await Promise.all(
      ['a', 'a', 'b'].map((seed) => rollunder('run', file, '--seed', seed)),
    );
    expect(again).toEqual(one);
    expect(other!.out).not.toBe(one!.out);
  });

  test('lets no name steer the terminal', async () => {
    const file = saved('escape.yaml', scenario!.replaceAll('Vide', '"Vi\\e[2Jde"'));
    expect((await rollunder('run', file)).out).toContain('Vi\uFFFD[2Jde');
  });
});

describe('sheet and convert', () => {
  test('a sheet has the derived values', async () => {
    const { cast } = await json('sheet', 'examples/tristat-encounter.yaml');
    expect(cast[1]).toMatchObject({
      name: 'Docker 1',
      hp: 50,
      maxHp: 50,
      ep: 35,
      maxEp: 35,
      acv: 4,
      dcv: 2,
      sv: 10,
    });
    expect((await rollunder('sheet', 'examples/tassar-roster.csv')).out).toMatch(
      /^Vide \(Heroes\).*\n +Strength +6$/m,
    );
  });

  test.each(['yaml', 'json', 'csv'])('a roster converted to %s holds the same characters', async (format) => {
    const { out } = await rollunder('convert', 'examples/tassar-roster.csv', '--to', format, '--lang', 'fi');
    expect(await json('sheet', saved(`converted.${format}`, out))).toEqual(
      await json('sheet', 'examples/tassar-roster.csv'),
    );
  });
});

describe('bad input exits with 2, and says why on stderr', () => {
  const misspelt = saved('misspelt.yaml', scenario!.replace('rapier', 'rapeir'));

  test.each([
    [
      ['run', misspelt],
      /^\S+misspelt.yaml, line \d+, “weapons”: “rapeir” is not known here. Did you mean “rapier”\?\n$/,
    ],
    [['run', misspelt, '--lang=sv'], /rad \d+.*Menade du ”rapier”/],
    [['run', 'nowhere.yaml'], /^nowhere.yaml: There is no such file.\n$/],
    [['sheet', folder], /is a folder/],
    [['sheet', 'examples/tassar-roster.csv', '--game', 'tristat'], /for the game “tassar”, not “tristat”/],
    [['run'], /FILE/],
    [['rnu', fight], /“rnu”.*Did you mean “run”/],
    [['run', fight, '--sead', '1'], /--sead.*--seed/s],
    [['run', fight, '--lang', 'de'], /one of en, sv, fi/],
  ])('%j', async (args, message) => {
    expect(await rollunder(...args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
  });

  test('in the locale’s language', async () => {
    expect((await inLocale('fi_FI.UTF-8', 'run', misspelt)).err).toContain('Tarkoititko ”rapier”?');
  });
});

test('every command’s help has examples of it, and is in the manual', async () => {
  const { out } = await rollunder('--help');
  const commands = [
    ...out
      .split('Commands:')[1]!
      .split('Examples:')[0]!
      .matchAll(/^ {2}(\w+)/gm),
  ].map(([, name]) => name!);
  expect(commands).toEqual(expect.arrayContaining(['serve', 'run', 'sheet', 'odds', 'sim']));
  for (const command of commands.filter((name) => name !== 'help')) {
    expect((await rollunder(command, '--help')).out).toContain(`Examples:\n  rollunder ${command}`);
    expect(manual).toContain(`| \`${command}`);
  }
});

describe('campaigns', async () => {
  const table = await playAt(await loadGame('tristat'));
  await table.act({ do: 'configure', name: 'Harbour nights' });
  await table.playByTactics(3);
  const text = writeCampaignFile(await table.campaign());
  const file = saved('harbour.json', text);
  const inFolder = (name: string) => ['--data', join(folder, name)];

  test('go in and come out equal, also while a server holds the folder', async () => {
    const server = openDataFolder(join(folder, 'served'));
    try {
      expect((await rollunder('import', file, ...inFolder('served'))).code).toBe(0);
      expect(await json('campaigns', ...inFolder('served'))).toMatchObject({
        campaigns: [{ name: 'Harbour nights', actions: 4 }],
      });
      expect(JSON.parse((await rollunder('export', 'harbour NIGHTS', ...inFolder('served'))).out)).toEqual(
        JSON.parse(text),
      );
    } finally {
      server.close();
    }
  });

  test('never overwrite: a second import is a second campaign, and an export needs a new file', async () => {
    const [first, second] = [
      await json('import', file, ...inFolder('twice')),
      await json('import', file, ...inFolder('twice')),
    ];
    const { code, err } = await rollunder('export', 'Harbour nights', ...inFolder('twice'));
    expect([code, err.includes(first.id), err.includes(second.id)]).toEqual([2, true, true]);
    expect((await rollunder('export', first.id, '--out', fight, ...inFolder('twice'))).code).toBe(2);
    expect(readFileSync(fight, 'utf8')).toBe(scenario);
  });

  test('stay as they were when a file is refused', async () => {
    const cut = saved('cut.json', text.slice(0, 5000));
    expect(await rollunder('import', cut, ...inFolder('cut'))).toMatchObject({
      code: 2,
      err: expect.stringContaining('cut.json: The file is cut off'),
    });
    expect(await json('campaigns', ...inFolder('cut'))).toEqual({ campaigns: [] });
  });

  test('give a recap, and a scenario for any action in it', async () => {
    expect((await rollunder('recap', file, '--details')).out).toMatch(/^# Harbour nights\n.*\(\\#4\)/s);
    const bug = join(folder, 'bug.yaml');
    await rollunder('reproduce', file, '4', '--out', bug);
    const [headline] = (await rollunder('run', bug)).out.split('\n');
    expect(readFileSync(bug, 'utf8').split('\n')[0]).toBe(`# ${headline}`);
    expect(await rollunder('reproduce', file, '5')).toMatchObject({
      code: 2,
      err: expect.stringContaining('has 4'),
    });
  });
});

describe('a campaign file', async () => {
  const game = await loadGame('tassar');
  const name = 'Vide\u001B]0;owned\u0007\u009B2J';
  const table = await playAt(
    game,
    newState(game, { name, cast: [{ name, id: 'vide', sheet: game.content.templates.average }] }),
  );
  await table.act({ do: 'damage', who: 'vide', amount: 1 });
  const text = writeCampaignFile(await table.campaign());
  const file = saved('escapes.json', text);

  test('sends no name’s control characters to the terminal', async () => {
    const data = ['--data', join(folder, 'escapes')];
    const imported = await rollunder('import', file, '--json', ...data);
    expect(JSON.parse(imported.out).name).toBe(name);
    const { id } = JSON.parse(imported.out);
    for (const args of [
      ['recap', id],
      ['reproduce', id],
      ['export', id],
      ['campaigns'],
      ['campaigns', '--json'],
    ]) {
      const { out } = await rollunder(...args, ...data);
      expect(out, args.join(' ')).toContain('Vide');
      expect(out, args.join(' ')).not.toMatch(/(?!\n)\p{Cc}/u);
    }
  });

  test('is called one where a scenario is wanted, however large', async () => {
    const { code, err } = await rollunder('sheet', saved('large.json', text + ' '.repeat(2 ** 20)));
    expect([code, err]).toEqual([2, expect.stringContaining('This is a whole campaign.')]);
  });
});
