import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportPieces, find } from '../src/files/campaign/export.ts';
import { loadGame } from '../src/games/index.ts';
import type { Connection, Imported } from '../src/table/connection.ts';
import { call, connect, postCampaign } from '../test/live/client.ts';
import { exampleState } from '../test/open-table.ts';
import { accepted, ms, timed, withServer } from './live-server.ts';
import { playedFor } from './six-on-six.ts';

const ACTIONS = 100_000;
const HEAP = '--max-old-space-size=512';

const game = await loadGame('tassar');

async function writePlayed(file: string): Promise<void> {
  const { id, store } = await playedFor(game, ACTIONS);
  await pipeline(exportPieces(await find(store, id)), createWriteStream(file));
}

async function requireSame(...files: string[]): Promise<void> {
  const sums = new Set<string>();
  for (const file of files) {
    const hash = createHash('sha256');
    for await (const piece of createReadStream(file)) hash.update(piece as Buffer);
    sums.add(hash.digest('hex'));
  }
  if (sums.size > 1) throw new Error('What came out is not what went in');
}

async function http(url: string, path: string, upload?: string): Promise<IncomingMessage> {
  const sent = request(new URL(`api/${path}`, url), { method: upload ? 'POST' : 'GET' });
  const answered = once(sent, 'response') as Promise<[IncomingMessage]>;
  if (upload) await pipeline(createReadStream(upload), sent);
  else sent.end();
  return (await answered)[0];
}

async function rollunder(...args: string[]): Promise<void> {
  const child = spawn(process.execPath, [HEAP, 'dist/cli/main.js', ...args], { stdio: 'ignore' });
  if ((await once(child, 'exit'))[0] !== 0) throw new Error(`rollunder ${args.join(' ')} failed`);
}

/** Another table acts every 20 ms meanwhile, and its longest wait for a reply is the stall. */
async function beside(table: Connection, label: string, work: () => Promise<unknown>): Promise<void> {
  const taken = timed(work);
  const ended = taken.then(() => 'ended');
  let longest = 0;
  do {
    const reply = (): Promise<void> =>
      accepted(table.send({ type: 'act', command: { do: 'note', text: label } }));
    longest = Math.max(longest, await timed(reply));
  } while ((await Promise.race([ended, sleep(20)])) !== 'ended');
  const seconds = ((await taken) / 1000).toFixed(1);
  console.log(`  ${label}: ${seconds} s; another table's longest wait: ${ms(longest)} (goal: under 500)`);
}

const folder = mkdtempSync(join(tmpdir(), 'rollunder-bench-'));
const inFolder = (name: string): string => join(folder, name);
const [data, played] = [inFolder('data'), inFolder('played.json')];

async function outAndIn(url: string, peakMb: () => Promise<number>): Promise<void> {
  const table = await connect(url, { campaign: await postCampaign(url, exampleState(game)) });
  let id = '';
  await beside(table, 'import by the server', async () => {
    ({ id } = (await json(await http(url, 'campaigns', played))) as Imported);
  });
  await beside(table, 'export by the server', async () =>
    pipeline(await http(url, `campaigns/${id}/file`), createWriteStream(inFolder('served.json'))),
  );
  await beside(table, 'rollunder export', () =>
    rollunder('export', id, '--out', inFolder('written.json'), '--data', data),
  );
  await beside(table, 'rollunder import', () => rollunder('import', played, '--data', data));
  await beside(table, 'deleting it', () => call(url, `campaigns/${id}`, undefined, { method: 'DELETE' }));
  console.log(`  the server's peak memory: ${(await peakMb()).toFixed(0)} MB`);
  table.close();
}

try {
  await writePlayed(played);
  const size = (statSync(played).size / 1e6).toFixed(0);
  console.log(`${ACTIONS} actions of 6 v 6 in ${game.id} (${size} MB), with ${HEAP}`);
  await withServer(data, outAndIn, [HEAP]);
  await requireSame(played, inFolder('served.json'), inFolder('written.json'));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
