import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { databasePath } from '../src/server/storage/paths.ts';
import { postCampaign } from '../test/live/client.ts';
import { example } from './support/campaigns.ts';
import { expect, test } from './support/fixtures.ts';

// It needs no browser, but the built program: from source, each start would compile it anew.
test('closing the terminal leaves everything in one file, which is exported where no file can grow', async ({
  ownServer,
}, testInfo) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGHUP to send, and no limit on a file’s size');
  const state = { ...(await example('tassar')), name: 'Tonight' };
  await postCampaign(ownServer.url, state);
  await ownServer.kill('SIGHUP');
  const [copy, out] = [testInfo.outputPath('copy'), testInfo.outputPath('tonight.json')];
  mkdirSync(copy);
  copyFileSync(databasePath(ownServer.data), databasePath(copy));

  const command = [process.execPath, 'dist/cli/main.js', 'export', 'Tonight', '--lang', 'en', '--data', copy];
  const cramped = (...args: string[]) =>
    spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command, ...args], { encoding: 'utf8' });
  expect(JSON.parse(cramped().stdout).state.cast).toHaveLength(state.cast.length);
  expect(cramped('--out', out).stderr).toContain('tonight.json can’t be written (EFBIG)');
  expect(existsSync(out), 'a failed export leaves nothing in the way').toBe(false);
});
