import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rollunder } from '../../test/command-line.ts';
import { call, postCampaign } from '../../test/live/client.ts';
import { testServer } from '../../test/live/evening.ts';
import { scratchFolder } from '../../test/live/scratch.ts';
import { exampleState } from '../../test/open-table.ts';
import { loadGame } from '../games/index.ts';

const serve = (...args: string[]) => rollunder('serve', '--no-open', ...args);

test('what keeps the server from starting is told in one plain line', async () => {
  const { port, data } = await testServer();
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const failure = (line: RegExp) => ({ code: 1, out: '', err: expect.stringMatching(line) });
  expect(await serve('--port', `${port}`, '--data', scratchFolder())).toEqual(
    failure(/^Port \d+ is in use\..*\n$/),
  );
  expect(await serve('--port', '0', '--data', data)).toEqual(failure(/^Another Rollunder is using .*\n$/));
  expect(await serve('--port', '0', '--data', file)).toEqual(failure(/^Can’t write in .*\n$/));
});

test.each([
  ['--port', '70000'],
  ['--public-url', 'table.test'],
  ['--invite-on', 'a=b=c'],
])('%s %s is bad input', async (...option) => {
  expect(await serve('--data', scratchFolder(), ...option)).toMatchObject({
    code: 2,
    err: expect.stringContaining(option[0]),
  });
});

test('restore lists the backups, and brings back a deleted campaign once the server has stopped', async () => {
  const first = await testServer();
  const restore = (...args: string[]) => rollunder('restore', '--data', first.data, ...args);
  const id = await postCampaign(first.url, exampleState(await loadGame('tassar')));
  expect((await restore()).out).toContain('There are no backups');
  first.close();

  const second = await testServer({ data: first.data });
  await call(second.url, `campaigns/${id}`, undefined, { method: 'DELETE' });
  expect((await restore()).out).toMatch(/^ 1 .*-routine\.sqlite\n/);
  expect(await restore('1')).toMatchObject({ code: 1, err: expect.stringContaining('Stop it first') });
  second.close();
  expect(await restore('2')).toMatchObject({ code: 1, err: expect.stringContaining('no backup “2”') });
  expect(await restore('1')).toMatchObject({ code: 0, out: expect.stringContaining('before-restore') });

  const third = await testServer({ data: first.data });
  expect(await (await call(third.url, 'campaigns')).json()).toMatchObject([{ id }]);
});
